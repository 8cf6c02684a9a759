use unshuffle_engine::*;

#[test]
fn dial_range_stays() {
    implements! { DialRange: Debug, Clone, Copy, PartialEq, Eq, Send, Sync }
    let _: fn(DialRange) -> Dial = |it| it.dial;
    let _: fn(DialRange) -> Option<(u32, u32)> = |it| it.bounds;
}

#[test]
fn recipe_error_stays() {
    implements! { RecipeError: Debug, Display, Error, Clone, PartialEq, Eq, Send, Sync }
    let _: RecipeError = RecipeError::Seed;
    let _: fn(u32) -> RecipeError = RecipeError::Generator;
    let _: fn(GameKind, Dial) -> RecipeError = RecipeError::NoSuchDial;
    let _: fn(Dial, String, String) -> RecipeError =
        |dial, value, expected| RecipeError::Value { dial, value, expected };
    let _: fn(String) -> RecipeError = RecipeError::Conflict;
    let _: fn(RecipeError) -> GenerateError = From::from;
}

#[test]
fn preset_stays() {
    implements! { Preset: Debug, Clone, Copy, PartialEq, Eq, Send, Sync }
    let _: fn(Preset) -> GameKind = |it| it.game;
    let _: fn(Preset) -> &'static str = |it| it.name;
    let _: &[Preset] = Preset::ALL;
    let _: fn(GameKind) -> Vec<Preset> = |game| Preset::of(game).collect();
    let _: fn(GameKind, &str) -> Result<Preset, RecipeError> = Preset::find;
    let _: fn(Preset, String) -> Recipe = Preset::recipe;
}

#[test]
fn dial_stays() {
    implements! { Dial: Debug, Clone, Copy, PartialEq, Eq, Send, Sync }
    let _: Dial = Dial::Width;
    let _: Dial = Dial::Height;
    let _: Dial = Dial::Depth;
    let _: Dial = Dial::Stars;
    let _: Dial = Dial::MinMoves;
    let _: Dial = Dial::MaxMoves;
    let _: Dial = Dial::Shuffle;
    let _: Dial = Dial::Steps;
    let _: Dial = Dial::Picture;
    let _: Dial = Dial::Metric;
    let _: Dial = Dial::Pieces;
    let _: Dial = Dial::Obstacles;
    let _: Dial = Dial::Plates;
    let _: Dial = Dial::Hero;
    let _: Dial = Dial::Fill;
    let _: Dial = Dial::MaxLength;
    let _: Dial = Dial::SnakeRatio;
    let _: Dial = Dial::SnakeLength;
    let _: Dial = Dial::Bendiness;
    let _: Dial = Dial::Layout;
    let _: Dial = Dial::Slide;
    let _: Dial = Dial::Difficulty;
    let _: Dial = Dial::Unique;
    let _: Dial = Dial::MaxAttempts;
    let _: Dial = Dial::Grade;
    let _: Dial = Dial::Minimal;
    let _: Dial = Dial::Spread;
    let _: Dial = Dial::HeroWidth;
    let _: Dial = Dial::HeroHeight;
    let _: Dial = Dial::Shape;
    let _: Dial = Dial::WinRate;
    let _: &[Dial] = Dial::ALL;
    let _: fn(Dial) -> &'static str = Dial::name;
    let _: fn(Dial) -> &'static str = Dial::help;
    let _: fn(Dial) -> bool = Dial::is_fractional;
    let _: fn(Dial) -> &'static [&'static str] = Dial::choices;
}

#[test]
fn recipe_stays() {
    implements! { Recipe: Debug, Clone, PartialEq, Serialize, DeserializeOwned, Send, Sync }
    let _: fn(Recipe) -> GameKind = |it| it.game;
    let _: fn(Recipe) -> String = |it| it.seed;
    let _: fn(Recipe) -> u32 = |it| it.generator;
    let _: fn(Recipe) -> Option<u32> = |it| it.width;
    let _: fn(Recipe) -> Option<u32> = |it| it.height;
    let _: fn(Recipe) -> Option<u32> = |it| it.depth;
    let _: fn(Recipe) -> Option<u32> = |it| it.stars;
    let _: fn(Recipe) -> Option<u32> = |it| it.min_moves;
    let _: fn(Recipe) -> Option<u32> = |it| it.max_moves;
    let _: fn(Recipe) -> Option<tiles::Shuffle> = |it| it.shuffle;
    let _: fn(Recipe) -> Option<u32> = |it| it.steps;
    let _: fn(Recipe) -> Option<tiles::Picture> = |it| it.picture;
    let _: fn(Recipe) -> Option<blocks::Metric> = |it| it.metric;
    let _: fn(Recipe) -> Option<u32> = |it| it.pieces;
    let _: fn(Recipe) -> Option<u32> = |it| it.obstacles;
    let _: fn(Recipe) -> Option<u32> = |it| it.plates;
    let _: fn(Recipe) -> Option<u32> = |it| it.hero;
    let _: fn(Recipe) -> Option<f64> = |it| it.fill;
    let _: fn(Recipe) -> Option<u32> = |it| it.max_length;
    let _: fn(Recipe) -> Option<f64> = |it| it.snake_ratio;
    let _: fn(Recipe) -> Option<f64> = |it| it.snake_length;
    let _: fn(Recipe) -> Option<f64> = |it| it.bendiness;
    let _: fn(Recipe) -> Option<mahjong::Layout> = |it| it.layout;
    let _: fn(Recipe) -> Option<connect::Slide> = |it| it.slide;
    let _: fn(Recipe) -> Option<pairs::Difficulty> = |it| it.difficulty;
    let _: fn(Recipe) -> Option<bool> = |it| it.unique;
    let _: fn(Recipe) -> Option<u32> = |it| it.max_attempts;
    let _: fn(Recipe) -> Option<u32> = |it| it.grade;
    let _: fn(Recipe) -> Option<bool> = |it| it.minimal;
    let _: fn(Recipe) -> Option<bool> = |it| it.spread;
    let _: fn(Recipe) -> Option<u32> = |it| it.hero_width;
    let _: fn(Recipe) -> Option<u32> = |it| it.hero_height;
    let _: fn(Recipe) -> Option<clear::Shape> = |it| it.shape;
    let _: fn(Recipe) -> Option<f64> = |it| it.win_rate;
    let _: fn(&Recipe) -> Result<(), RecipeError> = Recipe::check;
    let _: fn(&Recipe, u32) -> Option<(u32, Option<u32>)> = Recipe::band;
    let _: fn(&Recipe) -> Result<Option<String>, RecipeError> = Recipe::foresee;
    let _: fn(GameKind, String) -> Recipe = Recipe::new;
    let _: fn(&mut Recipe, Dial, &str) -> Result<(), RecipeError> = Recipe::set;
    let _: fn(&Recipe, Dial) -> Option<String> = Recipe::get;
    let _: fn(&Recipe, usize) -> Recipe = Recipe::nth;
    let _: fn(&Recipe) -> bool = Recipe::asks_for_difficulty;
}
