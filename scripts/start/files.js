// Answers requests with a folder's files.
import finalhandler from "finalhandler";
import serveStatic from "serve-static";

/**
 * Whatever goes wrong with a request ends that request alone.
 * @param {string} folder
 * @returns {import("node:http").RequestListener}
 */
export function filesOf(folder) {
  const serve = serveStatic(folder, {
    extensions: ["html"],
    fallthrough: false,
    etag: false,
    lastModified: false,
  });
  return (request, response) => {
    // In "production", a refusal does not show this computer's paths.
    const refuse = finalhandler(request, response, { env: "production" });
    try {
      serve(request, response, refuse);
    } catch {
      // It throws on an address that cannot be parsed.
      refuse({ status: 400 });
    }
  };
}
