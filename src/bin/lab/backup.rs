//! `lab backup`: reads a backup file as the page does, and prints it as the page would export it
//! again.

use std::path::Path;

use tell_time::games::AllGames;
use tell_time::save::Backup;

pub fn run(path: &Path) -> Result<(), String> {
    let with_path = |cause: String| format!("{}: {cause}", path.display());
    let file = std::fs::read(path).map_err(|error| with_path(error.to_string()))?;
    let (text, _, _) = encoding_rs::UTF_8.decode(&file);
    let backup =
        Backup::read::<AllGames>(&text).map_err(|error| with_path(format!("{error:?}")))?;
    crate::output::result(Backup::write(&backup.entries, &backup.replays).trim_end())?;
    match backup.unreadable.first() {
        Some((key, error)) => Err(with_path(format!("{key}: {error:?}"))),
        None => Ok(()),
    }
}
