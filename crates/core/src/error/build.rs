//! The build script. It makes `enum Why` from errors.json, so that the compiler checks each use.

use std::{env, fs, io, path::Path};

/// One entry to a line. Its strings are Rust's too, since they escape nothing but quotes.
const CATALOGUE: &str = include_str!("errors.json");

fn main() -> io::Result<()> {
    let (mut variants, mut sentences, mut names) = (String::new(), String::new(), String::new());
    for (id, sentence) in CATALOGUE.lines().filter_map(|line| line.trim().split_once(": ")) {
        let (key, sentence) = (id.trim_matches('"'), without_select(sentence));
        variants += &format!("{}{},\n", key[..1].to_uppercase(), &key[1..]);
        sentences += &format!("({id}, {}),\n", sentence.trim_end_matches(','));
        names += &format!("{:?},\n", value_names(&sentence));
    }
    let code = format!(
        "/// A key of errors.json.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[allow(missing_docs)]
        pub enum Why {{ {variants} }}
        static SENTENCES: &[(&str, &str)] = &[{sentences}];
        impl Why {{
            /// In the sentence's order, each followed by a comma.
            pub const fn value_names(self) -> &'static str {{ [{names}][self as usize] }}
        }}"
    );
    println!("cargo::rerun-if-changed=src/error/errors.json");
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("why.rs"), code)
}

/// A `select` only spells a choice's name, which a `Choice` does for itself.
fn without_select(sentence: &str) -> String {
    match sentence.split_once(", select,").zip(sentence.split_once("}}}")) {
        Some(((before, _), (_, after))) => format!("{before}}}{after}"),
        None => sentence.into(),
    }
}

fn value_names(sentence: &str) -> String {
    let mut names = Vec::new();
    for name in sentence.split(['{', '}']).skip(1).step_by(2) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names.into_iter().flat_map(|name| [name, ","]).collect()
}
