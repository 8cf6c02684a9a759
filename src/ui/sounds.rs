//! The sound of each thing that happens.

use super::preferences::Preferences;
use crate::browser::scripts;
use crate::model::attempt::Event;
use crate::storage::settings::Setting;

/// That of the last of an action's events.
pub fn play(events: &[Event], pieces_leave: bool, preferences: Preferences) {
    let sound = events.last().and_then(|event| name(event, pieces_leave));
    if let Some(sound) = sound.filter(|_| preferences.is_on(Setting::Sound)) {
        scripts::play_sound(sound);
    }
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
        Event::Shown | Event::PictureChanged | Event::Helped | Event::Pushed(_) => return None,
    })
}
