use lights_out_game::*;

use crate::support::*;

#[test]
fn drawn_lights_and_switches_keep_apart_and_inside() {
    for name in [
        "3x4",
        "cube2",
        "hex3",
        "shape3x3:f78",
        "petersen",
        "graph:longestlabel-b,b>c,d",
        "hex2-switches:0,1,2,3,4,5,6",
    ] {
        let drawing = Drawing::of(&puzzle(name));
        let lights = drawing
            .runs
            .iter()
            .flat_map(|run| (0..run.count).map(|along| [run.x + along as f32, run.y]));
        assert_eq!(lights.clone().count(), puzzle(name).lights());
        let spots: Vec<[f32; 2]> = lights.chain(drawing.switches.clone()).collect();
        for (index, [x, y]) in spots.iter().enumerate() {
            assert!(
                x.min(*y) >= 0. && x + 0.99 < drawing.width && y + 0.99 < drawing.height,
                "{name}"
            );
            assert!(spots[..index].iter().all(|[a, b]| (x - a).hypot(y - b) > 0.99), "{name}");
        }
    }
}
