//! Boards in pictures.

use js_sys::{ArrayBuffer, Uint8Array};
use lights_out_core::ErrorKind::BadArgument;
use lights_out_core::internals::Why;
use lights_out_core::{self as core};
use lights_out_picture::{self as reader, Picture, PictureOptions, Refusal, limits};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::input::{self, Checked, Options};
use crate::naming::plain_grid;
use crate::output::{Board, Returned, Thrown, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** An `ImageData`, or anything of its shape. */
export interface Pixels {
    data: Uint8ClampedArray;
    width: number;
    height: number;
}

export interface PictureOptions {
    /** In pixels, at the board's outer edge: top left, top right, bottom right, bottom left. */
    corners?: [number, number][];
    rows?: number;
    columns?: number;
    /** 2 to 6. By default, as many as the picture shows. */
    states?: number;
}
"#;

#[derive(Serialize, Tsify)]
struct PictureReading<'a> {
    board: Board<'a>,
    #[tsify(type = "[number, number][]")]
    corners: [[f64; 2]; 4],
    /// False if the size, the number of states or any light is in doubt.
    sure: bool,
    /// The lights that are in doubt. There is one at least, unless it is sure.
    doubtful: Vec<usize>,
}

/// Finds a rectangular board in a picture, and sorts its cells into states.
#[wasm_bindgen(js_name = readPicture, unchecked_return_type = "PictureReading")]
pub fn read_picture(
    #[wasm_bindgen(unchecked_param_type = "Pixels")] picture: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PictureOptions")] options: JsValue,
) -> Returned {
    let given = Options::new(&options, &["corners", "rows", "columns", "states"])?;
    let options = PictureOptions {
        corners: given.get("corners", corners)?,
        rows: given.get("rows", input::index)?,
        columns: given.get("columns", input::index)?,
        states: given.get("states", input::index)?,
    };
    let reader::PictureReading { rows, columns, states, cells, corners, doubtful } =
        with_picture(picture, &|picture| reader::read_picture(picture, &options))?;
    let board = core::Board::new(plain_grid(rows, columns, states.into())?, cells)?;
    to_js(&PictureReading { board: (&board).into(), corners, sure: doubtful.is_empty(), doubtful })
}

/// @internal What lies within the corners, seen from straight ahead, as an `ImageData`'s data.
#[wasm_bindgen]
pub fn straighten(
    #[wasm_bindgen(unchecked_param_type = "Pixels")] picture: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "[number, number][]")] within: &JsValue,
    width: usize,
    height: usize,
) -> Result<Vec<u8>, Thrown> {
    let within = corners(within, "The corners")?;
    with_picture(picture, &|picture| reader::straighten(picture, within, width, height))
}

/// @internal
#[wasm_bindgen(js_name = cellCentres, unchecked_return_type = "[number, number][]")]
pub fn cell_centres(
    #[wasm_bindgen(unchecked_param_type = "[number, number][]")] within: &JsValue,
    rows: usize,
    columns: usize,
) -> Returned {
    to_js(&reader::cell_centres(corners(within, "The corners")?, rows, columns)?)
}

/// @internal Throws if a picture of this size would be refused.
#[wasm_bindgen(js_name = checkPictureSize)]
pub fn check_picture_size(width: usize, height: usize) -> Result<(), Thrown> {
    Ok(Picture::check_size(width, height)?)
}

impl From<Refusal> for Thrown {
    fn from(refusal: Refusal) -> Self {
        Self::from(match refusal {
            Refusal::WrongLength => Why::PictureBytes.error(),
            Refusal::TooManyPixels => Why::PicturePixels.with(&[&(limits::PIXELS / 1_000_000)]),
            Refusal::Empty => Why::PictureEmpty.error(),
            Refusal::States => Why::PictureStates.with(&[&limits::STATES]),
            Refusal::GridSize => Why::PictureGridSize.with(&[&limits::SIDE]),
            Refusal::NoGrid => Why::PictureHasNoGrid.error(),
            Refusal::Corners => Why::PictureCorners.error(),
        })
    }
}

fn with_picture<T>(value: &JsValue, act: &dyn Fn(&Picture) -> reader::Result<T>) -> Checked<T> {
    let fields = Options::of(value, "A picture")?;
    let width = input::index(&fields.value("width")?, "A picture's width")?;
    let height = input::index(&fields.value("height")?, "A picture's height")?;
    Picture::check_size(width, height)?;
    let data = fields.value("data")?;
    let bytes: &Uint8Array = data.unchecked_ref();
    if !ArrayBuffer::is_view(&data)
        || [bytes.length(), bytes.byte_length()] != [(4 * width * height) as u32; 2]
    {
        Err(BadArgument
            .because("A picture's data must be a Uint8ClampedArray, with four bytes to a pixel."))?;
    }
    Ok(act(&Picture::new(&bytes.to_vec(), width, height)?)?)
}

fn corners(value: &JsValue, what: &str) -> Checked<[[f64; 2]; 4]> {
    let refusal = || BadArgument.because(format!("{what} must be four pairs of numbers."));
    let (list, mut corners) = (input::array(value, what, 4)?, [[0.0; 2]; 4]);
    for (index, corner) in (0..).zip(&mut corners) {
        let pair = list.get(index);
        let pair = input::array(&pair, what, 2).map_err(|_| refusal())?;
        *corner =
            [pair.get(0).as_f64().ok_or_else(refusal)?, pair.get(1).as_f64().ok_or_else(refusal)?];
    }
    Ok(corners)
}
