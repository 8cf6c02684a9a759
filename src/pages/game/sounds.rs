//! The sound of each thing that happens.

use leptos::prelude::*;

use super::current::CurrentGame;
use crate::browser::scripts;
use crate::model::attempt::Event;
use crate::storage::settings::Setting;
use crate::ui::effect;
use crate::ui::preferences::Preferences;

pub fn follow(game: CurrentGame, preferences: Preferences) {
    let pieces_leave = game.board.read_untracked().moves_left().is_some();
    effect(move || {
        let sound = game.events.read().last().and_then(|event| name(event, pieces_leave));
        if let Some(sound) = sound.filter(|_| untrack(|| preferences.is_on(Setting::Sound))) {
            scripts::play_sound(sound);
        }
    });
}

fn name(event: &Event, pieces_leave: bool) -> Option<&'static str> {
    Some(match event {
        Event::Moved(_) | Event::Redone if pieces_leave => "clear",
        Event::Moved(_) | Event::Redone => "slide",
        Event::Selected | Event::Deselected => "select",
        Event::Undone | Event::Restarted | Event::Rewound(_) => "back",
        Event::Refused(_) | Event::LifeLost => "refuse",
        Event::Shuffled => "shuffle",
        Event::DeadEnd(_) | Event::Stuck | Event::OutOfLives => "stuck",
        Event::Won => "win",
        Event::Shown | Event::PictureChanged | Event::Helped => return None,
    })
}
