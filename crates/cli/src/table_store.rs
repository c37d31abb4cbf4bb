//! Keeps the endgame table in the user's cache folder, a file a layer.
//!
//! A file is a checksum and then the layer. The folder is only a shortcut: whatever cannot be read
//! from it is made again, and whatever cannot be written to it is simply not kept.

use std::{
    env,
    fs::{self, File},
    io::{self, Read, Write},
    num::NonZeroUsize,
    path::PathBuf,
};

use engine::{Endgame, Solver};
use kalah::Position;
use tempfile::NamedTempFile;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::progress::Progress;

const LAYER: &str = "endgame-";
const UNFINISHED: &str = ".tmp-endgame-";

pub struct TableStore {
    folder: Option<PathBuf>,
}

impl TableStore {
    /// The store in `MANCALA_CACHE_DIR`, or else in the system's cache folder.
    pub fn of_user() -> Self {
        let chosen = env::var_os("MANCALA_CACHE_DIR").filter(|path| !path.is_empty());
        let folder = chosen.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("mancala")));
        let store = Self { folder };
        let _ = store.clear_leftovers();
        store
    }

    /// Removes what interrupted runs were writing. A run that is still writing holds a lock.
    fn clear_leftovers(&self) -> io::Result<()> {
        let entries = fs::read_dir(self.folder()?)?.flatten();
        let names: Vec<_> = entries.map(|it| it.file_name().display().to_string()).collect();
        // Release 0.1.0 gave temporary files generic names, so such files are removed only from a
        // folder that holds nothing else but layers.
        let is_unmarked = |name: &str| name.starts_with(".tmp") && name.len() == ".tmpXXXXXX".len();
        let is_our_folder = names.iter().any(|name| name.starts_with(LAYER))
            && names.iter().all(|name| name.contains(LAYER) || is_unmarked(name));
        for name in
            names.iter().filter(|it| it.starts_with(UNFINISHED) || is_our_folder && is_unmarked(it))
        {
            let path = self.folder()?.join(name);
            if File::open(&path).is_ok_and(|file| file.try_lock().is_ok()) {
                let _ = fs::remove_file(path);
            }
        }
        Ok(())
    }

    /// Adds the endgame layers that a position needs.
    pub fn fill(
        &self,
        solver: &mut Solver,
        position: Position,
        threads: NonZeroUsize,
        progress: &mut Progress,
    ) {
        let endgame = solver.endgame();
        let last = endgame.stones().min(position.stones_in_pits());
        while let Some(stones) = endgame.next_layer().filter(|&stones| stones <= last) {
            progress.show(format_args!("endgame table: {stones} of {last} stones"));
            self.add_layer(endgame, threads);
        }
    }

    /// Adds the endgame table's next layer: from its file if the checksum holds, or else by
    /// computing the layer.
    fn add_layer(&self, endgame: &mut Endgame, threads: NonZeroUsize) {
        let Some(stones) = endgame.next_layer() else { return };
        if endgame.restore_layer(|layer| self.read(stones, layer)).is_err()
            && let Some(layer) = endgame.build_layer(threads)
        {
            let _ = self.write(stones, layer);
        }
    }

    fn folder(&self) -> io::Result<&PathBuf> {
        self.folder.as_ref().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn path(&self, stones: u8) -> io::Result<PathBuf> {
        Ok(self.folder()?.join(format!("{LAYER}v{}-{stones:02}.bin", Endgame::FORMAT)))
    }

    fn read(&self, stones: u8, layer: &mut [u8]) -> io::Result<()> {
        let mut file = File::open(self.path(stones)?)?;
        let mut stored = [0; 8];
        file.read_exact(&mut stored)?;
        file.read_exact(layer)?;
        let sound = stored == checksum(stones, layer) && file.read(&mut [0])? == 0;
        if sound { Ok(()) } else { Err(io::ErrorKind::InvalidData.into()) }
    }

    /// The file appears whole or not at all. It is not synced: a crash can only fail its checksum.
    fn write(&self, stones: u8, layer: &[u8]) -> io::Result<()> {
        fs::create_dir_all(self.folder()?)?;
        let mut file = NamedTempFile::with_prefix_in(UNFINISHED, self.folder()?)?;
        // If locking fails, the worst case is that another run removes the temporary file and the
        // layer is not kept.
        let _ = file.as_file().lock();
        file.write_all(&checksum(stones, layer))?;
        file.write_all(layer)?;
        file.persist(self.path(stones)?)?;
        Ok(())
    }
}

fn checksum(stones: u8, layer: &[u8]) -> [u8; 8] {
    xxh3_64_with_seed(layer, u16::from_le_bytes([stones, Endgame::FORMAT]).into()).to_le_bytes()
}
