//! Each idea of the Cube's basics wins its levels on par, and the ideas before it do not.

use lights_out_core::*;
use lights_out_game::*;

fn after(board: &Board, presses: &[usize]) -> Board {
    let mut board = board.clone();
    presses.iter().for_each(|&button| board.press(button).unwrap());
    board
}

fn lit(board: &Board) -> usize {
    board.cells().iter().filter(|&&light| light == 1).count()
}

/// The middles of the crosses that have all five lights on.
fn whole_crosses(board: &Board) -> Vec<usize> {
    (0..54).filter(|&button| lit(&after(board, &[button])) + 5 == lit(board)).collect()
}

/// The set that teaches a step of the chase method.
fn taught_in(action: &Action) -> Idea {
    match action {
        Action::ChaseUp { layer: Layer::DownFace | Layer::LowRing, .. } => Idea::Bottom,
        Action::ChaseUp { .. } => Idea::Rings,
        Action::PressUnder { corner: false, .. } => Idea::TopCorners,
        _ => Idea::TopEdges,
    }
}

#[test]
fn each_idea_wins_its_cube_levels_on_par() {
    let chapter = Chapter::CUBE_BASICS;
    let levels: Vec<_> = chapter.teaching().zip(chapter.levels().unwrap()).collect();
    assert_eq!(levels.len(), chapter.count);
    for (((idea, _), (board, par)), level) in levels.into_iter().zip(1..) {
        let presses = if matches!(idea, Idea::CubeCrosses | Idea::Cuts) {
            whole_crosses(&board)
        } else {
            let steps = explain(&board, Method::Chase).unwrap().steps;
            let latest = steps.iter().map(|step| taught_in(&step.action) as u8).max();
            let is_whole = idea == Idea::WholeCube;
            let needed = if is_whole { Idea::TopCorners } else { idea };
            assert_eq!(latest, Some(needed as u8), "level {level}");
            assert!(!is_whole || taught_in(&steps[0].action) == Idea::Bottom, "level {level}");
            steps.into_iter().flat_map(|step| step.presses).collect()
        };
        assert_eq!((lit(&after(&board, &presses)), presses.len()), (0, par), "level {level}");
    }
}
