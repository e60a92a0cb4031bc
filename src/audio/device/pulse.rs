//! PulseAudio's protocol, which PipeWire serves too, over its Unix socket.

use std::fs;
use std::io::{BufReader, Read, Write};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, Prop, Props, ProtocolError};

use crate::audio::{Frame, Rate, to_16_bits};

const RATE: Rate = Rate::USUAL;
const FRAME_BYTES: u32 = 4;
const BYTES_A_MS: u32 = RATE.0 / 1000 * FRAME_BYTES;
/// From a key to its sound, at most. Less would break up on a busy machine.
const LATENCY_MS: u32 = 100;
const REQUEST_MS: u32 = 25;
const GREETING_PATIENCE: Duration = Duration::from_secs(10);
const MAX_MESSAGE: u32 = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum DeviceError {
    #[error("found no PulseAudio or PipeWire server")]
    Absent,
    #[error("the sound server would not play")]
    Refused,
    #[error("the sound server has stopped")]
    Lost,
}

pub struct Device {
    socket: BufReader<UnixStream>,
    version: u16,
    channel: u32,
    /// Bytes that the server has asked for and not had.
    owed: u32,
}

impl Device {
    pub fn open() -> Result<Self, DeviceError> {
        let path = pulseaudio::socket_path_from_env().ok_or(DeviceError::Absent)?;
        let socket = BufReader::new(UnixStream::connect(path).or(Err(DeviceError::Absent))?);
        let mut device = Self { socket, version: protocol::MAX_VERSION, channel: 0, owed: 0 };
        device.greet().or(Err(DeviceError::Refused))?;
        Ok(device)
    }

    pub fn rate(&self) -> Rate {
        RATE
    }

    pub fn wait(&mut self) -> Result<usize, DeviceError> {
        while self.owed < FRAME_BYTES {
            let message = self.read_message().or(Err(DeviceError::Lost))?;
            match Command::read_tag_prefixed(&mut &message[..], self.version) {
                Ok((_, Command::Request(request))) => {
                    self.owed = self.owed.saturating_add(request.length)
                }
                Ok((_, Command::PlaybackStreamKilled(_))) => return Err(DeviceError::Lost),
                // Underruns, moves between outputs and the like mend themselves.
                _ => {}
            }
        }
        Ok((self.owed.min(LATENCY_MS * BYTES_A_MS) / FRAME_BYTES) as usize)
    }

    pub fn write(&mut self, frames: &[Frame]) -> Result<(), DeviceError> {
        let samples = frames.as_flattened().iter().map(|&it| to_16_bits(it).to_le_bytes());
        let samples: Vec<[u8; 2]> = samples.collect();
        self.owed = self.owed.saturating_sub(frames.len() as u32 * FRAME_BYTES);
        // Gathered first, since the header would otherwise go a field at a time.
        let mut packet = Vec::new();
        let packed = protocol::write_memblock(&mut packet, self.channel, samples.as_flattened(), 0);
        packed.ok().and(self.socket.get_mut().write_all(&packet).ok()).ok_or(DeviceError::Lost)
    }

    fn greet(&mut self) -> Result<(), ProtocolError> {
        self.socket.get_ref().set_read_timeout(Some(GREETING_PATIENCE))?;
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let reply: protocol::AuthReply = self.ask(Command::Auth(protocol::AuthParams {
            version: self.version,
            supports_shm: false,
            supports_memfd: false,
            // A server that knows its user needs no cookie, but insists on the length of one.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        self.version = self.version.min(reply.version);

        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Designborne");
        props.set(Prop::MediaName, c"Music and effects");
        props.set(Prop::MediaRole, c"game");
        let _: protocol::SetClientNameReply = self.ask(Command::SetClientName(props.clone()))?;

        let format = protocol::SampleFormat::S16Le;
        let stream = protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec { format, channels: 2, sample_rate: RATE.0 },
            channel_map: protocol::ChannelMap::stereo(),
            buffer_attr: BufferAttr {
                target_length: LATENCY_MS * BYTES_A_MS,
                minimum_request_length: REQUEST_MS * BYTES_A_MS,
                ..BufferAttr::default()
            },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            props,
            ..Default::default()
        };
        let reply: protocol::CreatePlaybackStreamReply =
            self.ask(Command::CreatePlaybackStream(stream))?;
        (self.channel, self.owed) = (reply.channel, reply.requested_bytes);
        // A suspended output asks for nothing, for as long as it likes.
        Ok(self.socket.get_ref().set_read_timeout(None)?)
    }

    fn ask<R: CommandReply>(&mut self, command: Command) -> Result<R, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Read whole, so that one which cannot be parsed does not put the rest out of step.
    fn read_message(&mut self) -> Result<Vec<u8>, ProtocolError> {
        let length = protocol::read_descriptor(&mut self.socket)?.length;
        if length > MAX_MESSAGE {
            return Err(ProtocolError::Invalid("too long a message".into()));
        }
        let mut message = vec![0; length as usize];
        self.socket.read_exact(&mut message)?;
        Ok(message)
    }
}
