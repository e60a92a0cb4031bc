//! The thread that makes sound, and the handle on it, which never waits.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender, TryRecvError};
use std::thread;

use super::device::{Device, DeviceError};
use super::mixer::Mixer;
use super::{Frame, Mood, Rate, Volumes};
use crate::content::{Content, ContentBuilder, LoadError, SoundEvent, SoundId};

/// Requests that may wait for a server that has hung. Later ones are dropped.
const BACKLOG: usize = 64;

/// Where the scores come from.
#[derive(Clone, Copy)]
pub enum ScoreSource<'a> {
    /// Before there is a game. They are read on the speaker's thread.
    Files(&'a ContentBuilder),
    Game(&'a Content),
}

enum Request {
    Read(ContentBuilder),
    Use(Content),
    Follow(Mood, Volumes),
    Play(Vec<SoundEvent>),
}

#[derive(Debug, thiserror::Error)]
enum SoundError {
    #[error("No sound: {0}.")]
    Device(#[from] DeviceError),
    #[error("No sound: {}", .0.faults().first().map(|it| it.brief()).unwrap_or_default())]
    Scores(#[from] LoadError),
}

/// Dropping it stops the sound and ends its thread.
pub struct Speaker {
    requests: SyncSender<Request>,
    messages: Receiver<String>,
    is_working: bool,
    /// What the thread has been told: `Some(None)` for the files.
    content: Option<Option<Content>>,
    told: (Mood, Volumes),
}

impl Speaker {
    pub fn start() -> Self {
        let (requests, inbox) = mpsc::sync_channel(BACKLOG);
        let (outbox, messages) = mpsc::channel();
        let spawned = thread::Builder::new().name("sound".into()).spawn(move || {
            let mut player = Player::new(outbox.clone());
            if let Err(error) = player.run(&inbox) {
                _ = outbox.send(error.to_string());
            }
        });
        let is_working = spawned.is_ok();
        Self { requests, messages, is_working, content: None, told: Default::default() }
    }

    /// False once the sound thread has ended, so callers can skip working out the mood.
    pub fn is_working(&self) -> bool {
        self.is_working
    }

    pub fn mood(&self) -> &Mood {
        &self.told.0
    }

    pub fn follow(&mut self, source: ScoreSource<'_>, mood: Mood, volumes: Volumes) {
        let change = match (source, &self.content) {
            (ScoreSource::Files(files), None) => Some((Request::Read(files.clone()), None)),
            (ScoreSource::Files(_), Some(_)) => None,
            (ScoreSource::Game(new), Some(Some(old))) if Arc::ptr_eq(&new.0, &old.0) => None,
            (ScoreSource::Game(new), _) => Some((Request::Use(new.clone()), Some(new.clone()))),
        };
        if let Some((request, content)) = change
            && self.send(request)
        {
            self.content = Some(content);
        }
        let now = (mood, volumes);
        if now != self.told && self.send(Request::Follow(now.0.clone(), volumes)) {
            self.told = now;
        }
    }

    pub fn play(&mut self, triggers: Vec<SoundEvent>) {
        if !triggers.is_empty() {
            self.send(Request::Play(triggers));
        }
    }

    /// Something for the message log.
    pub fn message(&mut self) -> Option<String> {
        let message = self.messages.try_recv();
        self.is_working &= message != Err(TryRecvError::Disconnected);
        message.ok()
    }

    fn send(&self, request: Request) -> bool {
        self.requests.try_send(request).is_ok()
    }
}

struct Player {
    mixer: Mixer,
    content: Option<Content>,
    mood: Mood,
    volumes: Volumes,
    messages: Sender<String>,
    /// Unknown tunes that have been reported already.
    missed: Vec<SoundId>,
}

impl Player {
    fn new(messages: Sender<String>) -> Self {
        Self {
            mixer: Mixer::new(Rate::USUAL),
            content: None,
            mood: Mood::default(),
            volumes: Volumes::default(),
            messages,
            missed: Vec::new(),
        }
    }

    /// In silence it sleeps, and lets go of the device so that the server may sleep too.
    fn run(&mut self, inbox: &Receiver<Request>) -> Result<(), SoundError> {
        while let Ok(request) = inbox.recv() {
            self.perform(request)?;
            if !self.mixer.is_silent() {
                self.play_until_silent(inbox)?;
            }
        }
        Ok(())
    }

    fn play_until_silent(&mut self, inbox: &Receiver<Request>) -> Result<(), SoundError> {
        let mut device = Device::open()?;
        while !self.mixer.is_silent() {
            let wanted = device.wait()?;
            loop {
                match inbox.try_recv() {
                    Ok(request) => self.perform(request)?,
                    Err(TryRecvError::Empty) => break,
                    Err(TryRecvError::Disconnected) => return Ok(()),
                }
            }
            device.write(&self.mix(wanted, device.rate())?)?;
        }
        Ok(())
    }

    /// A mixer works at one rate, so it starts afresh when the device's rate changes.
    fn mix(&mut self, frames: usize, rate: Rate) -> Result<Vec<Frame>, LoadError> {
        if rate != self.mixer.rate() {
            self.mixer = Mixer::new(rate);
            self.follow()?;
        }
        Ok(self.mixer.take(frames))
    }

    fn perform(&mut self, request: Request) -> Result<(), LoadError> {
        match request {
            Request::Read(files) => self.content = Some(files.build()?),
            Request::Use(content) => self.content = Some(content),
            Request::Follow(mood, volumes) => (self.mood, self.volumes) = (mood, volumes),
            Request::Play(triggers) => {
                let Some(content) = &self.content else { return Ok(()) };
                let soundtrack = content.0.soundtrack()?;
                self.mixer.play(triggers.into_iter().filter_map(|it| soundtrack.on(it)));
                return Ok(());
            }
        }
        self.follow()
    }

    fn follow(&mut self) -> Result<(), LoadError> {
        let Some(content) = &self.content else { return Ok(()) };
        let soundtrack = content.0.soundtrack()?;
        if let Some(id) = self.mood.music.filter(|&id| soundtrack.tune(id).is_none())
            && !self.missed.contains(&id)
        {
            self.missed.push(id);
            let help = soundtrack.nearest_tune(id);
            _ = self.messages.send(format!("This map names an unknown tune, \"{id}\" ({help})"));
        }
        self.mixer.follow(soundtrack, &self.mood, self.volumes);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::Volume;

    fn playing_the_menu() -> Player {
        let mut player = Player::new(mpsc::channel().0);
        let volumes = Volumes { music: Volume::FULL, effects: Volume::FULL };
        player.perform(Request::Use(Content::builtin().unwrap())).unwrap();
        player.perform(Request::Follow(Mood::menu(), volumes)).unwrap();
        player
    }

    #[test]
    fn the_tune_plays_at_its_right_pitch_after_the_rate_changes() {
        let mut player = playing_the_menu();
        player.mix(1000, Rate::USUAL).unwrap();
        let after = player.mix(16_000, Rate(8000)).unwrap();
        assert!(after.as_flattened().iter().any(|sample| sample.abs() > 0.01));
        assert!(after == playing_the_menu().mix(16_000, Rate(8000)).unwrap());
    }
}
