//! PulseAudio's protocol, which PipeWire serves too, over its Unix socket.

use std::io::{BufReader, Read, Write};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, Prop, Props, ProtocolError};

use crate::audio::{Frame, Rate, to_16_bits};

const RATE: Rate = Rate::USUAL;
const FRAME_BYTES: u32 = 4;
const BYTES_A_MS: u32 = RATE.0 / 1000 * FRAME_BYTES;
/// From a key to its sound, at most. Less would break up on a busy machine.
const LATENCY_MS: u32 = 100;
const REQUEST_MS: u32 = 25;
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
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
        let mut error = DeviceError::Absent;
        for path in sockets(|name| env::var(name).unwrap_or_default()) {
            let Ok(socket) = UnixStream::connect(path) else { continue };
            let socket = BufReader::new(socket);
            let mut device = Self { socket, version: protocol::MAX_VERSION, channel: 0, owed: 0 };
            if device.handshake().is_ok() {
                return Ok(device);
            }
            error = DeviceError::Refused;
        }
        Err(error)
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

    fn handshake(&mut self) -> Result<(), ProtocolError> {
        self.socket.get_ref().set_read_timeout(Some(HANDSHAKE_TIMEOUT))?;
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
        self.channel = reply.channel;
        self.owed = reply.requested_bytes;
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

/// Where a server may be listening, in the order to try. A `variable` that is not set is empty.
///
/// `pulseaudio::socket_path_from_env` knows no bare path or list, and misreads `PULSE_RUNTIME_PATH`.
fn sockets(variable: impl Fn(&str) -> String) -> Vec<PathBuf> {
    let servers = variable("PULSE_SERVER");
    let mut named: Vec<PathBuf> = servers.split_whitespace().filter_map(socket_of).collect();
    if named.is_empty() {
        let folders = [("PULSE_RUNTIME_PATH", "native"), ("XDG_RUNTIME_DIR", "pulse/native")];
        let set = folders.into_iter().filter(|(name, _)| !variable(name).is_empty());
        return set.map(|(name, socket)| PathBuf::from(variable(name)).join(socket)).collect();
    }
    // What looks like a list may be one path with spaces in it.
    named.extend(socket_of(&servers).filter(|whole| whole.exists() && !named.contains(whole)));
    named
}

/// An address is `unix:PATH` or a bare path, perhaps after `{MACHINE}`. Others are on the network.
fn socket_of(address: &str) -> Option<PathBuf> {
    let address = match address.strip_prefix('{') {
        Some(rest) => rest.split_once('}')?.1,
        None => address,
    };
    address.strip_prefix("unix:").or(address.starts_with('/').then_some(address)).map(PathBuf::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sockets_that_the_server_variable_names_come_in_place_of_the_usual_ones() {
        for (servers, expected) in [
            ("unix:/a", &["/a"][..]),
            ("/a", &["/a"]),
            (" tcp:far:4713  {1f2e}unix:/a /b", &["/a", "/b"]),
            ("", &["/runtime/native", "/xdg/pulse/native"]),
            ("far", &["/runtime/native", "/xdg/pulse/native"]),
        ] {
            let found = sockets(|name| match name {
                "PULSE_SERVER" => servers.to_owned(),
                "PULSE_RUNTIME_PATH" => "/runtime".to_owned(),
                _ => "/xdg".to_owned(),
            });
            assert_eq!(found, Vec::from_iter(expected.iter().map(PathBuf::from)), "{servers}");
        }
    }
}
