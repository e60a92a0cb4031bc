//! The way out to the loudspeakers. Each platform's `Device` has the same four methods: `open`,
//! `rate`, `wait`, which sleeps until frames are wanted and says how many, and `write`.
//! The rate may change during any `wait`.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "native.rs")]
#[cfg_attr(not(any(windows, target_os = "macos", target_os = "linux")), path = "absent.rs")]
mod platform;

pub use platform::{Device, DeviceError};
