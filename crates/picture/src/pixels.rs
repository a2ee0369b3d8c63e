//! A picture's pixels, and a smaller copy of them to search.

use std::array::from_fn;

use crate::{Refusal, Result, limits};

pub type Point = [f64; 2];
pub type Colour = [u8; 3];

/// Red, green, blue and alpha for each pixel, row by row.
#[derive(Debug, Clone, Copy)]
pub struct Picture<'a> {
    data: &'a [u8],
    width: usize,
    height: usize,
}

impl<'a> Picture<'a> {
    pub fn new(data: &'a [u8], width: usize, height: usize) -> Result<Self> {
        Self::check_size(width, height)?;
        if data.len() != 4 * width * height {
            return Err(Refusal::WrongLength);
        }
        Ok(Self { data, width, height })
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

    /// Outside the picture, its edge goes on.
    pub(crate) fn at(&self, [x, y]: Point) -> Colour {
        self.pixel((x as usize).min(self.width - 1), (y as usize).min(self.height - 1))
    }

    /// What is transparent lies on grey.
    #[inline]
    fn pixel(&self, x: usize, y: usize) -> Colour {
        match self.data.as_chunks::<4>().0[y * self.width + x] {
            [red, green, blue, u8::MAX] => [red, green, blue],
            [red, green, blue, alpha] => [red, green, blue]
                .map(|part| (128 + (i32::from(part) - 128) * i32::from(alpha) / 255) as u8),
        }
    }

    pub(crate) fn shrunk(&self, longest_side: usize) -> Shrunk {
        let scale = (self.width.max(self.height) as f64 / longest_side as f64).max(1.0);
        let samples = (scale.ceil() as usize).min(4);
        let [across, down] = [self.width, self.height].map(|side| {
            let place = |sample| (((sample as f64 + 0.5) * scale) as usize / samples).min(side - 1);
            (0..samples * ((side as f64 / scale) as usize).max(1)).map(place).collect::<Vec<_>>()
        });
        let mut colours = Vec::new();
        for rows in down.chunks(samples) {
            for columns in across.chunks(samples) {
                let mut sum = [0; 3];
                for &y in rows {
                    for colour in columns.iter().map(|&x| self.pixel(x, y)) {
                        sum = from_fn(|part| sum[part] + u32::from(colour[part]));
                    }
                }
                colours.push(from_fn(|part| (sum[part] / (samples * samples) as u32) as u8));
            }
        }
        Shrunk::new(&colours, across.len() / samples, scale)
    }
}

/// A smaller copy, and how sharply the colour changes at each of its pixels.
pub struct Shrunk {
    pub width: usize,
    pub height: usize,
    /// Pixels of the picture to one of these.
    pub scale: f64,
    /// From the pixel on the left, and from the one above.
    pub steps: Vec<[u8; 2]>,
    /// At each corner of a pixel, the sum of all the colours above it and to its left.
    sums: Vec<[u32; 3]>,
}

impl Shrunk {
    fn new(colours: &[Colour], width: usize, scale: f64) -> Self {
        let step = |one: usize, other: usize| {
            (0..3).map(|part| colours[one][part].abs_diff(colours[other][part])).max().unwrap_or(0)
        };
        let steps = |pixel: usize| {
            [
                step(pixel, pixel - usize::from(!pixel.is_multiple_of(width))),
                step(pixel, pixel.checked_sub(width).unwrap_or(pixel)),
            ]
        };
        let (height, mut sums) = (colours.len() / width, vec![[0; 3]; width + 1]);
        for row in colours.chunks(width) {
            let mut along = [0; 3];
            sums.push(along);
            for colour in row {
                let above = sums[sums.len() - width - 1];
                along = from_fn(|part| along[part] + u32::from(colour[part]));
                sums.push(from_fn(|part| above[part] + along[part]));
            }
        }
        Self { width, height, scale, steps: (0..colours.len()).map(steps).collect(), sums }
    }

    pub fn holds(&self, [x, y]: Point) -> bool {
        let is_within = |at: f64, side: usize| (0.0..side as f64 * self.scale).contains(&at);
        is_within(x, self.width) && is_within(y, self.height)
    }

    /// The mean colour of a box with these sides. Outside the picture, its edge goes on.
    pub fn mean(&self, centre: Point, sides: [f64; 2]) -> [f32; 3] {
        let ends = |axis: usize, pixels: usize| {
            let end = |way: f64| ((centre[axis] + way * sides[axis]) / self.scale + 0.5) as usize;
            let from = end(-0.5).min(pixels - 1);
            (from, end(0.5).clamp(from + 1, pixels))
        };
        let ((left, right), (top, bottom)) = (ends(0, self.width), ends(1, self.height));
        let sum = |x: usize, y: usize| self.sums[y * (self.width + 1) + x];
        let [a, b, c, d] = [sum(left, top), sum(right, bottom), sum(right, top), sum(left, bottom)];
        let share = 1.0 / ((right - left) * (bottom - top)) as f32;
        from_fn(|part| (a[part] + b[part] - c[part] - d[part]) as f32 * share)
    }
}
