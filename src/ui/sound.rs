//! Tells the speaker how the game stands. It is called once a screen has been drawn.

use super::session::Session;
use super::settings::Settings;
use crate::audio::{Mood, ScoreSource, Speaker, Volumes};
use crate::content::ContentBuilder;
use crate::engine::world::Tone;

/// There is a speaker, and so a thread, only while sound is on.
#[derive(Default)]
pub struct Sound(Option<Speaker>);

impl Sound {
    /// Without a `session`, the title screen is up.
    pub fn follow(
        &mut self,
        settings: &Settings,
        files: &ContentBuilder,
        mut session: Option<&mut Session>,
    ) {
        let heard = session.as_mut().map(|it| std::mem::take(&mut it.sinks.heard));
        if !settings.sound {
            self.0 = None;
            return;
        }
        let speaker = self.0.get_or_insert_with(Speaker::start);
        let volumes = Volumes { music: settings.music_volume, effects: settings.effects_volume };
        match session.zip(heard) {
            _ if !speaker.is_working() => {}
            None => speaker.follow(ScoreSource::Files(files), Mood::menu(), volumes),
            Some((session, heard)) => {
                let mood = Mood::of(session.view(), speaker.mood());
                speaker.follow(ScoreSource::Game(session.game().content()), mood, volumes);
                speaker.play(heard.triggers(session.view()));
            }
        }
    }

    /// Logs what the speaker has had to say since the last screen.
    pub fn report(&mut self, session: &mut Session) {
        while let Some(message) = self.0.as_mut().and_then(Speaker::message) {
            session.tell(Tone::Minor, message);
        }
    }
}
