//! Reads a backup as the page does, and prints it as the page would export it again.

use std::path::Path;

use tell_time::games::AllGames;
use tell_time::save::Backup;

pub fn run(path: &Path) -> Result<(), String> {
    let blame = |cause: String| format!("{}: {cause}", path.display());
    let file = std::fs::read(path).map_err(|error| blame(error.to_string()))?;
    let backup = Backup::read::<AllGames>(&encoding_rs::UTF_8.decode(&file).0)
        .map_err(|fault| blame(format!("{fault:?}")))?;
    crate::output::result(Backup::write(&backup.items, &backup.replays).trim_end())?;
    backup.unreadable.first().map_or(Ok(()), |(key, fault)| Err(blame(format!("{key}: {fault:?}"))))
}
