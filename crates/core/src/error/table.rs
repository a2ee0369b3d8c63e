//! Every error's id, kind and sentence. web/words/en/errors.json has the same sentences, for pages.
//!
//! A hole is `{#number}`, `{@identifier}` or `{text}`. Only a sentence's first text may be a user's
//! free text, so that the sentence can be taken apart in just one way.

use super::kind::ErrorKind;

macro_rules! table {
    ($($id:ident, $kind:ident, $sentence:literal;)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Why { $($id),+ }
        pub static KINDS: &[ErrorKind] = &[$(ErrorKind::$kind),+];
        pub static SENTENCES: &[(&str, &str)] = &[$((stringify!($id), $sentence)),+];
    };
}

table! {
    // Boards and games
    ListingLitOnly, Unsupported, "A lit-only puzzle's solutions are sequences, and cannot be listed.";
    TooManySolutions, TooLarge, "There are more than {#most} solutions to list.";
    GoalIsAllSame, BadBoard, "This puzzle's goal is all the same, so it takes no other.";
    LitOnlyGoal, BadBoard, "A lit-only puzzle's goal must be every light off.";
    DarkLightPressed, BadArgument, "Light {#button} is dark, and only a lit light can be pressed.";
    PlayLength, BadArgument, "A play needs a count for each of {#buttons} buttons.";
    GameMoves, TooLarge, "A game can have at most {#most} moves.";
    PlanOrder, BadArgument, "A lit-only plan needs a legal order, and no other plan has one.";
    GameCount, BadArgument, "The game's count is {#count}, but its moves end at {#moves}.";
    OrderPresses, TooLarge, "An order can have at most {#most} presses.";
    MatrixTooLarge, TooLarge, "The matrix is too large to list: over {#most} entries.";
    QuietPatternsTooLarge, TooLarge, "The quiet patterns are too large to list: over {#most} entries.";
    SolutionsTooLarge, TooLarge, "The solutions are too large to list: over {#most} entries.";

    // Deals and tasks
    NoLevels, Unsupported, r#"There are no levels of "{name}"."#;
    UnknownDifficulty, BadArgument, r#""{name}" is not a difficulty. There are easy, medium and hard."#;
    NothingToDeal, Unsupported, "No press changes this puzzle's lights, so there is nothing to deal.";
    NoBoardOfLength, BadArgument, "No board of this puzzle needs {#length} presses.";
    LengthUnprovable, Unsupported, "This puzzle has too many solutions to prove a length. Deal by presses.";
    LengthNotFound, BadArgument, "No board that needs {#length} presses was found. Try a shorter length.";
    TooFewButtons, BadArgument, "The puzzle has only {#buttons} buttons, so {#count} is too many.";
    TooFewLights, BadArgument, "The puzzle has only {#lights} lights, so {#count} is too many.";
    LitOnlyDealNotFound, BadArgument, "No board that {#count} different lit lights solve was found. Try fewer.";
    WorksheetCount, BadArgument, "Choose 1 to {#most} boards.";
    WorksheetLights, TooLarge, "A worksheet takes puzzles of up to {#most} lights.";
    NoImpossibleBoards, Unsupported, "Every board of this puzzle can be solved, so there are no impossible ones to mix in.";
    OwnPuzzleUnfit, Unsupported, "A puzzle for each pupil needs {#least} to {#most} lights that are all buttons, and 2, 3, 5 or 7 states.";
    OwnPuzzlesTooFew, BadArgument, "Too few puzzles have this size, rank and par. Change one.";
    UnknownTask, BadArgument, r#""{name}" is not a kind of task."#;
    BadDate, BadArgument, "A daily puzzle's date is written like 2026-01-31.";

    // Edits
    GridSize, BadPuzzle, "A grid can have 1 to {#most} rows and columns.";
    HolesNeedGrid, Unsupported, "Only a grid can have holes.";
    TeachingLights, TooLarge, "Presses can be taught on at most {#most} lights.";
    NoButtonToTeach, BadArgument, "There is no button {#button}.";
    NoSwitch, BadArgument, "There is no switch {#switch}.";
    RuleFindingLights, TooLarge, "A rule can be found on at most {#most} lights.";
    LightRange, BadArgument, "The lights run from 0 to {#last}.";

    // Methods and the workbench
    ChaseTableRows, TooLarge, "The table has more than {#most} rows.";
    MethodLitOnly, Unsupported, "The {@method} method presses dark lights, which lit only forbids.";
    MethodNeedsGrid, Unsupported, "The {@method} method needs a plain two-state grid.";
    MethodGridSize, Unsupported, "The {@method} method takes grids up to {#side}x{#side}.";
    MethodLights, Unsupported, "The {@method} method takes puzzles of up to {#lights} lights or switches.";
    MatrixMethodStates, Unsupported, "The matrix method divides, so it needs 2, 3, 5 or 7 states.";
    BottomUpNeedsCube, Unsupported, "The bottom-up method is for the 54-button, two-state Cube.";
    RowOperationCount, TooLarge, "There can be at most {#most} row operations.";
    WorkbenchLights, Unsupported, "The workbench takes puzzles of up to {#most} lights or switches.";
    WorkbenchStates, Unsupported, "Row reduction divides, so it needs 2, 3, 5 or 7 states.";
    WorkbenchLitOnly, Unsupported, "A matrix cannot hold the order that Lit only needs.";
    RowsMustDiffer, BadArgument, "A row operation needs different rows among the {#rows}.";
    RowFactor, BadArgument, "A row can be multiplied by 1 to {#most}.";
    UnknownMethod, BadArgument, r#""{name}" is not a method. There are chase, gather, basis, matrix, brute-force, bottom-up."#;

    // Pictures
    PictureBytes, BadArgument, "A picture needs four bytes for each of its pixels.";
    PicturePixels, TooLarge, "A picture can have at most {#most} million pixels.";
    PictureEmpty, BadArgument, "The picture is empty.";
    PictureStates, BadArgument, "A picture can be read with 2 to {#most} states.";
    PictureGridSize, BadArgument, "A board in a picture can have 1 to {#most} rows and columns.";
    PictureHasNoGrid, BadBoard, "No grid of lights was found in the picture. Give its corners and its size.";
    PictureCorners, BadArgument, "The corners must go clockwise round the board, from its top left.";

    // Puzzles
    NoLights, BadPuzzle, "A board needs at least one light.";
    DrawingLength, TooLarge, "The lights can be drawn in at most {#most} characters.";
    DrawingSymbol, BadPuzzle, r#"The lights have a "{symbol}". Write X for a light and a dot for a hole."#;
    DrawingRow, BadPuzzle, "Row {#row} of the lights is not as long as the first. Write a dot for each hole.";
    HolesPlaces, TooLarge, "A grid with holes can have at most {#most} places.";
    RingTooSmall, BadPuzzle, "A ring needs at least 3 lights.";
    GraphEdges, TooLarge, "A graph can have at most {#most} edges.";
    GraphEmpty, BadPuzzle, "A graph needs at least one node. Write its edges like a-b, b-c.";
    GraphNodes, TooLarge, "A graph can have at most {#most} nodes.";
    BadNodeName, BadPuzzle, r#""{label}" cannot name a node: use 1 to {#most} letters or digits."#;
    NodeNameIsStates, BadPuzzle, r#""{label}" cannot name a node: it means a number of states."#;
    UnknownMove, BadPuzzle, r#""{name}" is not a move. There are cross, diagonal, knight, king and rook."#;
    BadLightList, BadPuzzle, r#""{list}" is not a list of lights, like 0.1.4."#;
    OwnPressesSize, TooLarge, "With its own presses, a puzzle can have at most {#most} lights and {#most} switches.";
    OwnPressesEntries, TooLarge, "The presses can list at most {#most} lights in all.";
    ButtonListCount, BadPuzzle, "There are {#lights} lights, so buttons needs {#lights} lists, not {#count}.";
    NoSwitches, BadPuzzle, "There must be at least one switch.";
    NoSuchLight, BadPuzzle, "There is no light {#light}: they run from 0 to {#last}.";
    GraphHasNoRows, Unsupported, "A graph has no rows or columns.";
    NoSuchButton, BadArgument, "There is no button {#button}: they run from 0 to {#last}.";
    ButtonCannotBePressed, BadArgument, "Button {#button} cannot be pressed.";
    NameLength, TooLarge, "A puzzle's name can have at most {#most} characters.";
    OwnPressesOption, BadPuzzle, r#"A puzzle with its own presses does not take "{option}"."#;
    UnknownPuzzle, BadPuzzle, r#""{name}" is not a puzzle. Try 5x5, 4x6-torus, 5x5-mod3, hex3, cube or merlin."#;
    UnknownOption, BadPuzzle, r#""{option}" is not an option. There are torus, diagonal, knight, king, rook, same, litonly and modK."#;
    OptionNeedsGrid, BadPuzzle, r#"Only a grid takes the option "{option}"."#;
    LitOnlyLights, TooLarge, "A lit-only puzzle can have at most {#most} lights.";
    LitOnlyStates, BadPuzzle, "A lit-only puzzle must have two states.";
    LitOnlyButtons, BadPuzzle, "In a lit-only puzzle, each light must be a button that flips itself.";
    LitOnlyLinks, BadPuzzle, "In a lit-only puzzle, every link must work both ways.";
    StateCount, BadPuzzle, "A puzzle can have 2 to {#most} states.";
    ShapeHasNoSize, Unsupported, "Only a hexagon, a cube, a path or a ring has one size.";
    ShapeSize, BadPuzzle, "This shape can have a size from {#least} to {#most}.";
    WiringLights, TooLarge, "A custom wiring can have at most {#most} lights.";
    BoardHexLength, BadBoard, "At this size the board must be {#count} hex digits.";
    BoardHexSpare, BadBoard, "The board has bits set past its last light.";
    ShapeHexLength, BadPuzzle, "At this size the shape must be {#count} hex digits.";
    ShapeHexSpare, BadPuzzle, "The shape has bits set past its last light.";
    WiringHexLength, BadPuzzle, "At this size the wiring must be {#count} hex digits.";
    WiringHexSpare, BadPuzzle, "The wiring has bits set past its last light.";
    NoLightAt, BadArgument, "There is no light at row {#row}, column {#column}. All count from 0.";
    NoLightOnFace, BadArgument, "There is no light at face {#face}, row {#row}, column {#column}. All count from 0.";
    SameTwice, BadPuzzle, "The puzzle's name gives same twice.";
    LitOnlyTwice, BadPuzzle, "The puzzle's name gives litonly twice.";
    StatesTwice, BadPuzzle, "The puzzle's name gives the number of states twice.";
    ButtonsTwice, BadPuzzle, "The puzzle's name gives what the buttons do twice.";
    GridOptionTwice, BadPuzzle, "A grid takes torus once, and one of diagonal, knight, king and rook.";
    CubeLights, TooLarge, "A cube can have at most {#most} lights.";
    HexagonLights, TooLarge, "A hexagon can have at most {#most} lights.";
    GridLights, TooLarge, "A grid can have at most {#most} lights.";
    GridSides, TooLarge, "A grid can have at most {#side} rows and {#side} columns.";
    RookGridLights, TooLarge, "A grid whose presses take a whole row and column can have at most {#most} lights.";
    RookGridSides, TooLarge, "A grid whose presses take a whole row and column can have at most {#side} rows and {#side} columns.";
    OptionGridLights, TooLarge, "A grid with options can have at most {#most} lights.";
    OptionGridSides, TooLarge, "A grid with options can have at most {#side} rows and {#side} columns.";

    // Board text and edge lists
    MatrixLabels, Ambiguous, "The matrix must label its rows and its columns alike.";
    MatrixNotSquare, Ambiguous, "The matrix must be square, with a different label for each node.";
    EmptyCellsOrMargin, Ambiguous, "Empty cells could be dark lights or a margin. Write 0 for each dark light.";
    BlanksOrDark, Ambiguous, "The blanks may be dark lights. Write 0 or a dot for each dark light.";
    RowHasGap, Ambiguous, r#"Row {#row} has an empty cell or a gap: "{line}". Write 0 for each dark light."#;
    BulletOrLight, Ambiguous, r#"Each "{symbol}" could be a bullet or a light. Write just 0 and 1."#;
    TextAmongLights, Ambiguous, r#"The line "{line}" has other text among what may be lights. Leave out the text, or the line."#;
    RuleOrLights, Ambiguous, "Row 2 could be a ruled line or lights. Write 0 for each dark light.";
    NoLineOfLights, BadBoard, "No line here is just lights. Write rows of 0 and 1, like 010/111/010.";
    MinusOne, Ambiguous, r#"The line "{line}" has a -1. Write 0 for dark and 1 for lit."#;
    TooManyRows, TooLarge, "A grid can have at most {#most} rows.";
    CodeRearranges, Ambiguous, "This code rearranges its list. Paste what it prints.";
    SizeOrEdge, Ambiguous, r#""{line}" could be a size or an edge. Write each edge like a-b."#;
    NotJustEdges, Ambiguous, r#""{text}" is not just edges. Write each like a-b, and nothing else."#;
    EdgeListLength, TooLarge, "An edge list can have at most {#most} characters.";
    EdgesNotText, BadPuzzle, "This is not plain text. Copy the edges, or save them as UTF-8 CSV.";
    SeveralFlipGames, Ambiguous, "There are several Flip game IDs here. Give one at a time.";
    FlipSeed, BadBoard, "This is Flip's random seed. Copy its game ID, which has a colon.";
    FlipCutShort, BadBoard, "This Flip game ID is cut short: a comma and the board should follow.";
    LineIsNoSize, BadBoard, r#"The line "{line}" is no size of the {#rows} by {#columns} lights under it. Give one board alone."#;
    WrongSizeLine, BadBoard, r#"The size line says "{line}", but {#rows} by {#columns} lights follow."#;
    HoleOrLight, Ambiguous, r#""{symbol}" could be a hole or a light. Leave the holes out."#;
    StatesUnknown, Ambiguous, "The board has a {#highest}, so it has {#least} or more states. Choose the number of states.";
    SeveralMachines, Ambiguous, "There are several machines here. Give one at a time.";
    MachineLength, TooLarge, "A machine can have at most {#most} characters.";
    BadSwitch, BadBoard, r#""{list}" is not a switch. List its lights, like (0,2)."#;
    MachineLeftOver, BadBoard, r#""{text}" is left over after the machine's switches."#;
    NotAsPrinted, Unsupported, "This is not a board as the engine prints it.";
    BoardTextLength, TooLarge, "A board's text can have at most {#most} characters.";
    BoardNotText, BadBoard, "This is not plain text. Copy the cells, or save them as UTF-8 CSV.";
    TextEmpty, BadBoard, "The text is empty. Write rows of 0 and 1, like 010/111/010.";
    OtherPuzzle, BadBoard, "This text brings a size or wiring that is not the puzzle's.";
    NoBoard, BadBoard, "There is no board here. Write rows of 0 and 1, like 010/111/010.";
    BarsUnclear, Ambiguous, "Bars could end rows or part boards. Give one row to a line.";
    OneLightOrTwo, Ambiguous, "A number like 01 could be one light or two. Write one digit for each.";
    SeveralBoards, Ambiguous, "There seem to be {#count} boards here. Give one at a time.";
    SquareOrLine, Ambiguous, "One line of {#count} could be {#side}x{#side} or {#height}x{#width}. Break it into rows, or name the puzzle.";
    CubeOrLine, Ambiguous, "One line of {#width} could be the Cube or a grid. Name the puzzle.";
    LineIsNoRow, BadBoard, r#"The line "{line}" is no row of {#usual} lights. Leave it out."#;
    ArrowStates, Ambiguous, "These arrows need {#needed} states. Choose that number of states.";
    LoneSymbol, Ambiguous, r#"The board has only "{symbol}". Write 1 for lit and 0 for dark."#;
    BoardTextLines, TooLarge, "A board's text can have at most {#most} lines.";
    FirstRowUnclear, Ambiguous, "The first row could be labels or states. Write just rows, like 012/110.";
    FirstColumnUnclear, Ambiguous, "The first column could be labels or states. Write just rows, like 012/110.";
    RowOfOneLight, BadBoard, r#"Row {#row} has 1 light where {#usual} were expected: "{line}"."#;
    RowLength, BadBoard, r#"Row {#row} has {#width} lights where {#usual} were expected: "{line}"."#;
    NetForCube, BadBoard, "The board is the net of a cube of size {#size}, but the puzzle has 6 faces of {#lights}.";
    RowForCube, BadBoard, "The board is one row of {#width}, but the puzzle has 6 faces of {#lights}.";
    RowsForCube, BadBoard, "The board is {#height} rows of {#width}, but the puzzle has 6 faces of {#lights}.";
    NetForGraph, BadBoard, "The board is the net of a cube of size {#size}, but the puzzle has {#nodes} nodes.";
    RowForGraph, BadBoard, "The board is one row of {#width}, but the puzzle has {#nodes} nodes.";
    RowsForGraph, BadBoard, "The board is {#height} rows of {#width}, but the puzzle has {#nodes} nodes.";
    NetForHoles, BadBoard, "The board is the net of a cube of size {#size}, but the puzzle has {#lights} lights, with holes among them.";
    RowForHoles, BadBoard, "The board is one row of {#width}, but the puzzle has {#lights} lights, with holes among them.";
    RowsForHoles, BadBoard, "The board is {#height} rows of {#width}, but the puzzle has {#lights} lights, with holes among them.";
    OtherShapeForHoles, BadBoard, "The board is drawn in another shape, but the puzzle has {#lights} lights, with holes among them.";
    NetForGrid, BadBoard, "The board is the net of a cube of size {#size}, but the puzzle has {#rows} rows of {#columns}.";
    RowForGrid, BadBoard, "The board is one row of {#width}, but the puzzle has {#rows} rows of {#columns}.";
    RowsForGrid, BadBoard, "The board is {#height} rows of {#width}, but the puzzle has {#rows} rows of {#columns}.";
    NetForHexagon, BadBoard, "The board is the net of a cube of size {#size}, but the puzzle has {#lights} lights in a hexagon.";
    RowForHexagon, BadBoard, "The board is one row of {#width}, but the puzzle has {#lights} lights in a hexagon.";
    RowsForHexagon, BadBoard, "The board is {#height} rows of {#width}, but the puzzle has {#lights} lights in a hexagon.";
    OtherShapeForHexagon, BadBoard, "The board is drawn in another shape, but the puzzle has {#lights} lights in a hexagon.";
    TooManySymbols, BadBoard, r#"By row {#row}, "{line}", the board has {symbols} and "{last}". Use digits, or just two symbols."#;
    LitSymbolMissing, BadArgument, r#"The lit symbol is "{lit}", but the board has "{first}" and "{second}"."#;
    WhichIsLit, Ambiguous, r#"The board has "{first}" and "{second}". Say which one is lit."#;
}

/// Sentences whose subject a caller supplies, as it does to [`crate::Puzzle::check_vector`].
pub static WITH_SUBJECTS: &[(&str, &str)] = &[
    ("TextLength", "The text can have at most {#most} characters."),
    ("BoardLength", "The puzzle has {#lights} lights, but the board has {#length}."),
    ("BoardState", "States run from 0 to {#last}, but the board has a {#found}."),
    ("GoalLength", "The puzzle has {#lights} lights, but the goal has {#length}."),
    ("GoalState", "States run from 0 to {#last}, but the goal has a {#found}."),
];
