use crate::{Dial, GameKind, Recipe, RecipeError};

/// A named recipe that lacks only its seed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preset {
    /// The game.
    pub game: GameKind,
    /// Its name within the game.
    pub name: &'static str,
    /// `dial=value`, parted by spaces.
    dials: &'static str,
}

const fn preset(game: GameKind, name: &'static str, dials: &'static str) -> Preset {
    Preset { game, name, dials }
}

impl Preset {
    /// Every preset of every game.
    pub const ALL: &[Self] = &[
        preset(GameKind::Tiles, "classic", "width=4 height=4"),
        preset(GameKind::Tiles, "eight", "width=3 height=3 shuffle=uniform"),
        preset(GameKind::Tiles, "twenty-four", "width=5 height=5 shuffle=uniform"),
        preset(GameKind::Tiles, "picture", "width=6 height=3 shuffle=uniform picture=harbour"),
        preset(GameKind::Tiles, "par-60", "width=4 height=4 min_moves=60 max_moves=60"),
        preset(GameKind::Gridlock, "easy-lot", "width=6 height=6 stars=2"),
        preset(GameKind::Gridlock, "brain-burner", "width=6 height=6 stars=5"),
        preset(GameKind::Gridlock, "walled-lot", "width=6 height=6 stars=4 obstacles=2"),
        preset(GameKind::Gridlock, "plates-and-doors", "width=6 height=6 stars=4 plates=2"),
        preset(GameKind::Klotski, "classic-deep", "width=4 height=5 stars=4"),
        preset(GameKind::Klotski, "monster", "width=4 height=5 min_moves=90"),
        preset(GameKind::Clear, "parking-lot", "width=6 height=6 max_length=3 fill=0.9"),
        preset(GameKind::Clear, "arrow-grid", "width=7 height=7 max_length=1 fill=1"),
        preset(GameKind::Clear, "walled-lot", "width=8 height=8 max_length=3 obstacles=6 stars=4"),
        preset(GameKind::Clear, "deep-chains", "width=7 height=7 max_length=2 fill=1 min_moves=12"),
        preset(GameKind::Clear, "wide-letterbox", "width=14 height=8 max_length=3 stars=5"),
        preset(GameKind::Clear, "big-lot", "width=12 height=12 max_length=4 stars=5"),
        preset(GameKind::Clear3d, "tap-cube", "width=4 height=4 depth=4 fill=1"),
        preset(GameKind::Clear3d, "box", "width=6 height=6 depth=3 fill=1 max_length=2"),
        preset(GameKind::Clear3d, "slab", "width=8 height=8 depth=2 fill=1 stars=5"),
        preset(GameKind::ClearSnakes, "gentle-bends", "width=8 height=8 bendiness=0.2 stars=3"),
        preset(GameKind::ClearSnakes, "mixed-with-cars", "width=9 height=9 snake_ratio=0.5"),
        preset(GameKind::ClearSnakes, "tangle", "width=10 height=12 bendiness=0.85 stars=5"),
        preset(GameKind::ClearSnakes, "full-board", "width=16 height=16 fill=1 stars=5"),
        preset(GameKind::Mahjong, "turtle", "layout=turtle difficulty=normal"),
        preset(GameKind::Mahjong, "first-steps", "layout=pebble difficulty=easy"),
        preset(GameKind::Mahjong, "pocket", "layout=urn difficulty=normal"),
        preset(GameKind::Mahjong, "master", "layout=keep difficulty=hard"),
        preset(GameKind::Connect, "level-1", "width=6 height=6 slide=none difficulty=easy"),
        preset(GameKind::Connect, "level-2", "width=6 height=6 slide=down difficulty=normal"),
        preset(GameKind::Connect, "level-3", "width=8 height=6 slide=left difficulty=normal"),
        preset(GameKind::Connect, "level-4", "width=8 height=6 slide=up difficulty=normal"),
        preset(GameKind::Connect, "level-5", "width=8 height=7 slide=right difficulty=normal"),
        preset(
            GameKind::Connect,
            "level-6",
            "width=8 height=7 slide=in-horizontal difficulty=normal",
        ),
        preset(
            GameKind::Connect,
            "level-7",
            "width=8 height=8 slide=out-horizontal difficulty=hard",
        ),
        preset(GameKind::Connect, "level-8", "width=8 height=8 slide=in-vertical difficulty=hard"),
        preset(
            GameKind::Connect,
            "level-9",
            "width=10 height=8 slide=out-vertical difficulty=hard",
        ),
        preset(GameKind::Connect, "upright", "width=8 height=12"),
        preset(GameKind::Connect, "full-table", "width=18 height=10"),
    ];

    /// The presets of one game.
    pub fn of(game: GameKind) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |preset| preset.game == game)
    }

    /// A game's preset by its name, in any case and with spaces for hyphens.
    ///
    /// # Errors
    /// If the game has none of that name.
    pub fn find(game: GameKind, name: &str) -> Result<Self, RecipeError> {
        let wanted = name.to_ascii_lowercase().replace([' ', '_'], "-");
        Self::of(game).find(|preset| preset.name == wanted).ok_or_else(|| {
            let names: Vec<_> = Self::of(game).map(|preset| preset.name).collect();
            RecipeError::Conflict(format!(
                "{game} has no preset “{name}”; it has {}",
                names.join(", ")
            ))
        })
    }

    /// The whole recipe.
    pub fn recipe(self, seed: impl Into<String>) -> Recipe {
        let mut recipe = Recipe::new(self.game, seed);
        for (name, value) in self.dials.split(' ').filter_map(|dial| dial.split_once('=')) {
            let dial = Dial::ALL.iter().find(|dial| dial.name() == name);
            recipe.set(*dial.expect("presets name real dials"), value).expect("presets are valid");
        }
        recipe
    }
}
