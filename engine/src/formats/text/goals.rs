//! A goal that is written beside the boards: under a heading, or after a label such as `Goal:`.

use super::error::TextError;
use super::reading::is_weighty;
use super::split::LineKind;
use super::table;
use crate::GameKind;
use crate::tiles::Goal;

const NAMES: [&str; 10] =
    ["goal", "target", "final", "finish", "solved", "end", "to", "desired", "目标", "目標"];
/// These may stand beside a name.
const FILLERS: [&str; 9] =
    ["the", "is", "state", "board", "grid", "position", "configuration", "状态", "狀態"];

const OF_BLOCKS: TextError = TextError::Form(
    "this text gives a goal, but a board of blocks is won when its hero reaches its target; \
     leave the goal out, and mark the exit or give --target",
);
const WITHOUT_ITS_GOAL: TextError =
    TextError::Form("this text gives several goals, but none for this board");

/// Lines of boards, and the goal that they are given.
pub struct Section<'a> {
    pub lines: Vec<&'a str>,
    pub goal: Result<Option<Goal>, TextError>,
}

/// Whether a program's name for something, such as `int goalState[9]`, is that of a goal.
pub fn is_named_in(label: &str) -> bool {
    let words = label.split(|it: char| !it.is_alphabetic());
    words.filter_map(after_a_name).next().is_some()
}

/// What follows on a line that begins by naming a goal.
fn after_a_name(line: &str) -> Option<&str> {
    let is_between = |symbol: char| symbol.is_whitespace() || "#/\",;:=_".contains(symbol);
    let mut rest = line;
    let mut is_named = false;
    loop {
        let onward = rest.trim_start_matches(is_between);
        let starts = |word: &&&str| {
            let is_whole = |after: &str| !after.starts_with(|it: char| it.is_ascii_lowercase());
            let split = onward.split_at_checked(word.len());
            split.is_some_and(|(start, after)| {
                // In `goalState` a capital begins the next word, and in `ENDLESS` it does not.
                let goes_on =
                    start.ends_with(char::is_uppercase) && after.starts_with(char::is_uppercase);
                start.eq_ignore_ascii_case(word) && is_whole(after) && !goes_on
            })
        };
        let Some(word) = NAMES.iter().chain(&FILLERS).find(starts) else { break };
        is_named |= NAMES.contains(word);
        rest = &onward[word.len()..];
    }
    // A blank in the first cell is no part of the label.
    let rest = rest.trim_start().trim_start_matches([':', '=', '"']);
    is_named.then(|| rest.trim_matches(|it: char| it.is_whitespace() || ",;\"".contains(it)))
}

/// Takes the goals out of the lines. One goal is that of all boards. Of several, each is that of the
/// boards before it, or if the text begins with one, of those after it.
pub fn sections<'a>(
    game: GameKind,
    mut lines: &[&'a str],
    kind: &dyn Fn(&str) -> LineKind,
) -> Vec<Section<'a>> {
    let mut sections = vec![Section { lines: Vec::new(), goal: Ok(None) }];
    // Some files close each board with this word.
    let is_the_end = |line: &&str| line.trim().eq_ignore_ascii_case("end");
    let has_ends = lines.iter().rfind(|line| !line.trim().is_empty()).is_some_and(is_the_end);
    while let [line, below @ ..] = lines {
        let open = sections.last_mut().expect("there is always one");
        lines = below;
        if has_ends && is_the_end(line) {
            open.lines.push("");
            continue;
        }
        let Some((goal, length)) = goal_at(game, line, below, kind) else {
            open.lines.push(line);
            continue;
        };
        open.goal = goal.map(Some);
        lines = &below[length..];
        sections.push(Section { lines: Vec::new(), goal: Err(WITHOUT_ITS_GOAL) });
    }
    if let [first, second] = &mut sections[..] {
        first.lines.extend([""].into_iter().chain(second.lines.drain(..)));
    } else if sections[0].lines.iter().all(|line| {
        matches!(kind(line), LineKind::Remark | LineKind::Title) || line.trim().is_empty()
    }) {
        for at in (1..sections.len()).rev() {
            sections[at].goal = sections[at - 1].goal.clone();
        }
    }
    sections
}

/// The goal that begins on a line, and how many lines below that it takes.
fn goal_at(
    game: GameKind,
    line: &str,
    below: &[&str],
    kind: &dyn Fn(&str) -> LineKind,
) -> Option<(Result<Goal, TextError>, usize)> {
    let rest = after_a_name(line)?;
    let is_a_comment = table::is_comment(line);
    if game != GameKind::Tiles {
        let is_a_heading = rest.is_empty() && is_weighty(line) && !is_a_comment;
        return is_a_heading.then_some((Err(OF_BLOCKS), 0));
    }
    let is_filled = |line: &&&str| table::words(line).next().is_some();
    let first = below.iter().position(|line| is_filled(&line)).unwrap_or(below.len());
    let is_a_row = |line: &&&str| {
        is_filled(line)
            && kind(line) != LineKind::Title
            && !table::is_comment(line)
            && !line.contains([':', '='])
    };
    let rows = below[first..].iter().take_while(is_a_row);
    let length = first + rows.count();
    let drawn = || [&[rest], &below[..length]].concat().join("\n").parse();
    match rest.parse() {
        Ok(goal) if !rest.is_empty() => Some((Ok(goal), 0)),
        // A title or a comment that merely begins with such a word.
        _ if rest.contains(char::is_alphabetic) && kind(line) != LineKind::Board => None,
        _ if is_a_comment && (!rest.is_empty() || length == first) => None,
        _ => Some((
            drawn().map_err(|error| TextError::Choice(format!("in the goal, {error}"))),
            length,
        )),
    }
}
