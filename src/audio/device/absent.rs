//! For platforms that have no back end.

use crate::audio::{Frame, Rate};

#[derive(Debug, thiserror::Error)]
#[error("it is played only on Linux, macOS and Windows")]
pub struct DeviceError;

pub enum Device {}

impl Device {
    pub fn open() -> Result<Self, DeviceError> {
        Err(DeviceError)
    }

    pub fn rate(&self) -> Rate {
        match *self {}
    }

    pub fn wait(&mut self) -> Result<usize, DeviceError> {
        match *self {}
    }

    pub fn write(&mut self, _: &[Frame]) -> Result<(), DeviceError> {
        match *self {}
    }
}
