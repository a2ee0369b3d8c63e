//! Real screenshots and photos are read in `tests/`, at the repository's root, which can decode them.

use lights_out_picture::{Picture, PictureOptions, Refusal, read_picture};

const CELLS: [u8; 12] = [1, 0, 0, 1, 0, 1, 1, 1, 0, 0, 1, 0];
const PITCH: usize = 40;
/// A cell's width of margin lies round the grid.
const SIZE: (usize, usize) = (6 * PITCH, 5 * PITCH);

fn drawn() -> Vec<u8> {
    let pixel = |at: usize| {
        let (x, y) = (at % SIZE.0, at / SIZE.0);
        let (column, row) = ((x / PITCH).wrapping_sub(1), (y / PITCH).wrapping_sub(1));
        let is_inside = [x, y].iter().all(|at| (3..PITCH - 3).contains(&(at % PITCH)));
        match (is_inside && column < 4 && row < 3).then(|| CELLS[4 * row + column]) {
            Some(1) => [250, 220, 60, 255],
            Some(_) => [80, 80, 110, 255],
            None => [15, 15, 15, 255],
        }
    };
    (0..SIZE.0 * SIZE.1).flat_map(pixel).collect()
}

#[test]
fn a_grid_is_found_and_sorted() {
    let data = drawn();
    let picture = Picture::new(&data, SIZE.0, SIZE.1).unwrap();
    let found = read_picture(&picture, &PictureOptions::default()).unwrap();
    assert_eq!((found.rows, found.columns, found.cells), (3, 4, CELLS.into()));
}

#[test]
fn a_blank_picture_has_no_grid() {
    let data = vec![255; 4 * SIZE.0 * SIZE.1];
    let picture = Picture::new(&data, SIZE.0, SIZE.1).unwrap();
    assert_eq!(read_picture(&picture, &PictureOptions::default()), Err(Refusal::NoGrid));
    assert_eq!(Picture::new(&data, 1, 1).err(), Some(Refusal::WrongLength));
}
