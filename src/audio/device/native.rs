//! Core Audio on macOS and WASAPI on Windows, through `cpal`.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, SampleFormat, SizedSample};

use crate::audio::{Frame, Rate};

/// How far the mixer keeps ahead of the device.
const LEAD_MS: usize = 70;
const POLL_INTERVAL: Duration = Duration::from_millis(20);

#[derive(Debug, thiserror::Error)]
pub enum DeviceError {
    #[error("found no output device")]
    Absent,
    #[error("the output device would not play")]
    Refused,
    #[error("the output device has stopped")]
    Lost,
}

/// What the system's own thread shares with the mixer's.
#[derive(Default)]
struct Shared {
    queue: Mutex<VecDeque<Frame>>,
    /// The most frames that the device has taken at once.
    largest_request: AtomicUsize,
    /// The stream must be opened again, as when headphones are unplugged.
    is_broken: AtomicBool,
}

impl Shared {
    fn queue(&self) -> MutexGuard<'_, VecDeque<Frame>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Device {
    _stream: cpal::Stream,
    rate: Rate,
    shared: Arc<Shared>,
}

impl Device {
    pub fn open() -> Result<Self, DeviceError> {
        let device = cpal::default_host().default_output_device().ok_or(DeviceError::Absent)?;
        let config = device.default_output_config().or(Err(DeviceError::Refused))?;
        let format = config.sample_format();
        let config = cpal::StreamConfig::from(config);
        let rate = Rate(config.sample_rate);
        let shared = Arc::new(Shared::default());
        let stream = match format {
            SampleFormat::I16 => stream::<i16>(&device, config, &shared),
            SampleFormat::I32 => stream::<i32>(&device, config, &shared),
            _ => stream::<f32>(&device, config, &shared),
        };
        Ok(Self { _stream: stream.or(Err(DeviceError::Refused))?, rate, shared })
    }

    pub fn rate(&self) -> Rate {
        self.rate
    }

    pub fn wait(&mut self) -> Result<usize, DeviceError> {
        thread::sleep(POLL_INTERVAL);
        if self.shared.is_broken.load(Ordering::Relaxed) {
            *self = Self::open().or(Err(DeviceError::Lost))?;
        }
        let lead = self.rate.0 as usize * LEAD_MS / 1000
            + self.shared.largest_request.load(Ordering::Relaxed);
        Ok(lead.saturating_sub(self.shared.queue().len()))
    }

    pub fn write(&mut self, frames: &[Frame]) -> Result<(), DeviceError> {
        self.shared.queue().extend(frames);
        Ok(())
    }
}

fn stream<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    shared: &Arc<Shared>,
) -> Result<cpal::Stream, cpal::Error> {
    let channels = usize::from(config.channels).max(1);
    let source = shared.clone();
    let health = shared.clone();
    let fill = move |samples: &mut [T], _: &cpal::OutputCallbackInfo| {
        source.largest_request.fetch_max(samples.len() / channels, Ordering::Relaxed);
        let mut queue = source.queue();
        for outputs in samples.chunks_mut(channels) {
            let [left, right] = queue.pop_front().unwrap_or_default();
            let frame = if channels == 1 { [(left + right) / 2.0, 0.0] } else { [left, right] };
            for (nth, output) in outputs.iter_mut().enumerate() {
                *output = T::from_sample(frame.get(nth).copied().unwrap_or(0.0));
            }
        }
    };
    let on_error = move |error: cpal::Error| match error.kind() {
        ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied => {}
        _ => health.is_broken.store(true, Ordering::Relaxed),
    };
    let stream = device.build_output_stream(config, fill, on_error, None)?;
    stream.play()?;
    Ok(stream)
}
