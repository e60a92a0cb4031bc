//! `designborne sound`.

use super::Failure;
use super::args::SoundArgs;
use super::output::Output;
use crate::audio::{Rate, render, write_wav};
use crate::content::{Content, ContentBuilder, SoundId, did_you_mean, printable};
use crate::save::{FileKind, write_atomically};

pub fn run(args: &SoundArgs) -> Result<(), Failure> {
    let builder = args.content.iter().fold(Content::builder(), ContentBuilder::content_dir);
    let content = builder.build()?;
    let soundtrack = content.0.soundtrack()?;
    let (Some(name), Some(path)) = (&args.name, &args.out) else {
        let mut scores = Vec::from_iter(soundtrack.iter());
        scores.sort_by_key(|(_, score)| !score.is_tune);
        let mut out = Output::new();
        for (id, score) in scores {
            let kind = if score.is_tune { "tune" } else { "effect" };
            out.line(format_args!("{:16} {kind:6} {:5.1} s", id.as_str(), score.seconds));
        }
        return out.finish();
    };
    let Some(score) = soundtrack.get(SoundId::new(name)) else {
        let help = did_you_mean(name, soundtrack.iter().map(|(id, _)| id.as_str()));
        let help = if help.is_empty() { "--list names them all" } else { &help };
        let complaint = format!("error: unknown tune or effect \"{name}\"; {help}");
        return Err(Failure::Unusable(printable(&complaint)));
    };
    FileKind::Wav.check(path)?;
    let wav = write_wav(&render(score, Rate::USUAL, args.tense), Rate::USUAL)
        .map_err(std::io::Error::other);
    wav.and_then(|bytes| write_atomically(path, &bytes, false)).map_err(Failure::unwritable(path))
}
