//! How a press works on a cube. Each light is a point on the surface, so that crossing an edge
//! is geometry and needs no table.

/// x runs right, y down and z towards the viewer. Neighbours on a face are 2 apart, and the
/// faces lie at ±size.
pub type Point = [isize; 3];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cube {
    pub size: usize,
}

pub const FACES: usize = 6;

/// The outward direction, and the directions of a row and a column as the face lies in the net.
const FACE_AXES: [[Point; 3]; FACES] = [
    [[0, -1, 0], [1, 0, 0], [0, 0, 1]],  // Up
    [[-1, 0, 0], [0, 0, 1], [0, 1, 0]],  // Left
    [[0, 0, 1], [1, 0, 0], [0, 1, 0]],   // Front
    [[1, 0, 0], [0, 0, -1], [0, 1, 0]],  // Right
    [[0, 0, -1], [-1, 0, 0], [0, 1, 0]], // Back
    [[0, 1, 0], [1, 0, 0], [0, 0, -1]],  // Down
];

impl Cube {
    pub const CLASSIC: Self = Self { size: 3 };

    pub fn lights(self) -> usize {
        FACES * self.size * self.size
    }

    pub fn reach(self, button: usize) -> Vec<usize> {
        let [outward, right, down] = FACE_AXES[button / (self.size * self.size)];
        let point = self.point(button);
        let neighbours = [(right, -1), (right, 1), (down, -1), (down, 1)].map(|(along, sign)| {
            let at_edge = sign * dot(point, along) == self.size as isize - 1;
            if at_edge {
                // Half a step to the edge, and half a step down the next face.
                moved(moved(point, along, sign), outward, -1)
            } else {
                moved(point, along, 2 * sign)
            }
        });
        std::iter::once(button).chain(neighbours.map(|point| self.light_at(point))).collect()
    }

    pub fn point(self, light: usize) -> Point {
        let size = self.size;
        let [outward, right, down] = FACE_AXES[light / (size * size)];
        let centred = |index: usize| 2 * (index % size) as isize - (size as isize - 1);
        let centre = moved([0; 3], outward, size as isize);
        moved(moved(centre, right, centred(light)), down, centred(light / size))
    }

    pub fn light_at(self, point: Point) -> usize {
        let size = self.size;
        let on_face = |axes: &[Point; 3]| dot(point, axes[0]) == size as isize;
        let face = FACE_AXES.iter().position(on_face).expect("the point is on the surface");
        let [_, right, down] = FACE_AXES[face];
        let index = |along| (dot(point, along) + size as isize - 1) as usize / 2;
        (face * size + index(down)) * size + index(right)
    }
}

fn moved(point: Point, direction: Point, distance: isize) -> Point {
    std::array::from_fn(|axis| point[axis] + distance * direction[axis])
}

fn dot(left: Point, right: Point) -> isize {
    (0..3).map(|axis| left[axis] * right[axis]).sum()
}
