//! Writes `engine.js`, `engine.d.ts` and `engine_bg.wasm` from the compiled engine.
//!
//! The `wasm-bindgen` command does the same, but takes minutes to compile.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [compiled_wasm, output_folder] = arguments.as_slice() else {
        return Err("usage: lights-out-bindings COMPILED_WASM OUTPUT_FOLDER".into());
    };
    Bindgen::new()
        .input_path(compiled_wasm)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        // web/engine/load.js finds the module, so that bundlers see one URL.
        .omit_default_module_path(true)
        .generate(output_folder)?;
    Ok(())
}
