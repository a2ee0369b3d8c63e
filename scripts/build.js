// `npm run build`
import { buildAll } from "./build/all.js";

await buildAll();
