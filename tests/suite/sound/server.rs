//! A private PulseAudio server with a null sink, and a recording of all that is played into it.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

/// A time limit, which only serves to fail a test that would otherwise hang.
const PATIENCE: Duration = Duration::from_secs(40);
/// Samples that are compared at a time: a third of a second.
pub const EXCERPT: usize = 14_700;

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Server {
    daemon: Process,
    _recorder: Process,
    recorded: Arc<Mutex<Vec<u8>>>,
    folder: PathBuf,
}

pub fn address(folder: &Path) -> String {
    format!("unix:{}/pulse.sock", folder.display())
}

/// A PulseAudio program that knows of no server, settings or cookie outside `folder`.
fn private(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
    command.env("HOME", folder).env("XDG_RUNTIME_DIR", folder).env("PULSE_SERVER", address(folder));
    command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").stdin(Stdio::null()).stderr(Stdio::null());
    command
}

#[track_caller]
pub fn until<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        sleep(Duration::from_millis(50));
    }
}

impl Server {
    pub fn start(folder: &Path) -> Self {
        let socket = folder.join("pulse.sock");
        let mut daemon = private("pulseaudio", folder);
        daemon.args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]);
        daemon.args(["--disable-shm", "--realtime=no", "--high-priority=no"]);
        daemon.args(["-L", "module-null-sink sink_name=game format=s16le rate=44100 channels=2"]);
        let listen = format!("module-native-protocol-unix auth-anonymous=1 socket={socket:?}");
        let daemon = Process(daemon.args(["-L", &listen]).spawn().expect("pulseaudio is needed"));
        let is_up = || private("pactl", folder).arg("info").output().unwrap().status.success();
        until("the server", || is_up().then_some(()));

        let mut recorder = private("parec", folder);
        recorder.args(["-d", "game.monitor", "--format=s16le", "--rate=44100", "--channels=2"]);
        recorder.arg("--latency-msec=30").stdout(Stdio::piped());
        let mut recorder = Process(recorder.spawn().unwrap());
        let mut out = recorder.0.stdout.take().unwrap();
        let recorded = Arc::<Mutex<Vec<_>>>::default();
        let tape = recorded.clone();
        thread::spawn(move || {
            let mut frames = [0; 2048];
            while out.read_exact(&mut frames).is_ok() {
                tape.lock().unwrap().extend(frames);
            }
        });
        let server = Self { daemon, _recorder: recorder, recorded, folder: folder.into() };
        until("the recording", || (server.now() > EXCERPT).then_some(()));
        server
    }

    pub fn pid(&self) -> rustix::process::Pid {
        rustix::process::Pid::from_child(&self.daemon.0)
    }

    /// How many samples have been recorded.
    pub fn now(&self) -> usize {
        self.recorded.lock().unwrap().len() / 4
    }

    pub fn since(&self, sample: usize) -> Vec<f32> {
        let bytes = self.recorded.lock().unwrap()[sample * 4..].to_vec();
        super::mono(&Vec::from_iter(bytes.as_chunks().0.iter().map(|&it| i16::from_le_bytes(it))))
    }

    pub fn latest(&self) -> Vec<f32> {
        self.since(self.now() - EXCERPT)[..EXCERPT].to_vec()
    }

    pub fn has_stream(&self) -> bool {
        let listed = private("pactl", &self.folder).args(["list", "short", "sink-inputs"]).output();
        !listed.unwrap().stdout.is_empty()
    }
}

/// Where `excerpt` fits `whole` best, and the correlation there, from 0 to 1.
pub fn best_fit(excerpt: &[f32], whole: &[f32]) -> (usize, f32) {
    let fit = |at: usize, stride: usize| {
        let mut product = 0.0;
        let mut ours = 1e-9;
        let mut theirs = 1e-9;
        let mut nth = 0;
        while nth < excerpt.len() {
            let a = excerpt[nth];
            let b = whole[at + nth];
            product += a * b;
            ours += a * a;
            theirs += b * b;
            nth += stride;
        }
        (at, product / f32::sqrt(ours * theirs))
    };
    // A rough look at every third place, and then a close one around the best of those.
    let places = (whole.len() + 1).saturating_sub(excerpt.len());
    let mut rough = Vec::from_iter((0..places).step_by(3).map(|at| fit(at, 61)));
    rough.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
    let near = rough.iter().take(60).flat_map(|&(at, _)| at.saturating_sub(2)..places.min(at + 3));
    near.map(|at| fit(at, 1)).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}
