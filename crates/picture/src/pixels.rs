//! A picture's pixels, and a smaller copy of them to search.

use crate::{Refusal, Result, limits};

pub type Point = [f64; 2];
pub type Colour = [u8; 3];

/// Red, green, blue and alpha for each pixel, row by row.
#[derive(Debug, Clone, Copy)]
pub struct Picture<'a> {
    data: &'a [u8],
    width: usize,
    height: usize,
    /// Of these pixels to one of the first picture's, in which all points are given.
    density: f64,
}

impl<'a> Picture<'a> {
    pub fn new(data: &'a [u8], width: usize, height: usize) -> Result<Self> {
        Self::check_size(width, height)?;
        if data.len() != 4 * width * height {
            return Err(Refusal::WrongLength);
        }
        Ok(Self { data, width, height, density: 1.0 })
    }

    /// For refusing a picture before it is copied.
    pub fn check_size(width: usize, height: usize) -> Result<()> {
        if width.saturating_mul(height) > limits::PIXELS {
            return Err(Refusal::TooManyPixels);
        }
        if width * height == 0 {
            return Err(Refusal::Empty);
        }
        Ok(())
    }

    /// Outside the picture, its edge goes on. What is transparent lies on grey.
    pub(crate) fn at(&self, point: Point) -> Colour {
        let [x, y] = point.map(|at| at * self.density);
        let place =
            (y as usize).min(self.height - 1) * self.width + (x as usize).min(self.width - 1);
        let [red, green, blue, alpha] = self.data.as_chunks::<4>().0[place].map(u32::from);
        [red, green, blue].map(|part| ((part * alpha + 128 * (255 - alpha)) / 255) as u8)
    }

    pub(crate) fn holds(&self, point: Point) -> bool {
        let [x, y] = point.map(|at| at * self.density);
        (0.0..=self.width as f64).contains(&x) && (0.0..=self.height as f64).contains(&y)
    }

    pub(crate) fn shrunk(&self, longest_side: usize) -> Shrunk {
        let scale = (self.width.max(self.height) as f64 / longest_side as f64).max(1.0);
        let [width, height] =
            [self.width, self.height].map(|side| ((side as f64 / scale) as usize).max(1));
        let samples = (scale.ceil() as usize).min(4);
        let mean = |pixel: usize| {
            let mut sum = [0; 3];
            for sample in 0..samples * samples {
                let along = |whole: usize, part: usize| {
                    (whole as f64 + (part as f64 + 0.5) / samples as f64) * scale
                };
                let colour = self.at([
                    along(pixel % width, sample % samples),
                    along(pixel / width, sample / samples),
                ]);
                sum.iter_mut().zip(colour).for_each(|(sum, part)| *sum += usize::from(part));
            }
            let [red, green, blue] = sum.map(|sum| (sum / (samples * samples)) as u8);
            [red, green, blue, u8::MAX]
        };
        Shrunk::new((0..width * height).map(mean).collect(), width, scale)
    }
}

/// A smaller copy, and how sharply the colour changes at each of its pixels.
pub struct Shrunk {
    pub width: usize,
    /// Pixels of the picture to one of these.
    pub scale: f64,
    /// From the pixel on the left, and from the one above.
    pub steps: Vec<[u8; 2]>,
    colours: Vec<[u8; 4]>,
}

impl Shrunk {
    fn new(colours: Vec<[u8; 4]>, width: usize, scale: f64) -> Self {
        let step = |one: usize, other: usize| {
            (0..3).map(|part| colours[one][part].abs_diff(colours[other][part])).max().unwrap_or(0)
        };
        let steps = |pixel: usize| {
            [
                step(pixel, pixel - usize::from(!pixel.is_multiple_of(width))),
                step(pixel, pixel.checked_sub(width).unwrap_or(pixel)),
            ]
        };
        Self { width, scale, steps: (0..colours.len()).map(steps).collect(), colours }
    }

    /// Without the fine texture that a few samples would catch by chance.
    pub fn smoothed(&self) -> Picture<'_> {
        let (width, height) = (self.width, self.colours.len() / self.width);
        Picture { data: self.colours.as_flattened(), width, height, density: 1.0 / self.scale }
    }
}
