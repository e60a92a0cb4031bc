use super::Failure;
use super::args::PlayArgs;
pub fn run(_: &PlayArgs) -> Result<(), Failure> {
    Ok(())
}
