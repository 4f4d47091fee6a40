//! The jobs that write training files.

use std::path::Path;

use super::feed::refuse_if;
use super::pass::Pass;
use super::{Destination, Feed, Tally, Watch, Writer};
use crate::support::{Error, OutputFile, Result, Status};
use crate::training::Format;

#[derive(Clone, Copy, Debug)]
pub enum Job {
    /// Writes all that is kept, in order.
    Convert,
    /// With a `count`, it writes exactly that many, or fails.
    Shuffle { seed: u64, count: Option<u64> },
    /// Keeps the first record of each position.
    Dedup,
    /// Merges them instead. Plies that are only there to be replayed are left out.
    Average,
    /// Has a second output, the test set, which gets `fraction`. Games go whole if either is of games.
    Split { fraction: f64, seed: u64 },
}

impl Feed {
    pub fn run(
        &self,
        job: Job,
        outputs: &mut [Writer<impl Destination>],
        watch: &mut Watch,
    ) -> Result<Tally> {
        match (job, outputs) {
            (Job::Convert, [output]) => {
                let target = Some(output.format());
                let pass = Pass::new(self, target, watch)?;
                pass.run(|| self.encoder(target), |encoder| output.drain(&mut encoder.out))
            }
            (Job::Shuffle { seed, count }, [output]) => self.shuffle(output, seed, count, watch),
            (Job::Dedup, [output]) => self.dedup(output, watch),
            (Job::Average, [output]) => self.average(output, watch),
            (Job::Split { fraction, seed }, [train, test]) => {
                self.split([train, test], fraction, seed, watch)
            }
            _ => Err(Status::Argument.into()),
        }
    }

    /// Runs a job into files, in the formats of their extensions. Also returns how many units each got.
    pub fn write_files(
        &self,
        job: Job,
        paths: &[impl AsRef<Path>],
        watch: &mut Watch,
    ) -> Result<(Tally, Vec<u64>)> {
        let mut taken: Vec<_> =
            self.sources.iter().map(|source| OutputFile::real_path(&source.path)).collect();
        let mut create = |path: &Path| {
            let real = OutputFile::real_path(path);
            refuse_if(taken.contains(&real), "the output is also an input, or the other output")?;
            taken.push(real);
            let unknown =
                || Error::new(Status::UnknownFormat, "the extension names no training format");
            let format = Format::of_path(path).ok_or_else(unknown)?;
            let mut file = OutputFile::create(path)?;
            file.may_start_thread = self.threads > 1;
            Writer::new(file, format)
        };
        let mut outputs = Vec::new();
        for path in paths.iter().map(AsRef::as_ref) {
            outputs.push(create(path).map_err(|error| error.context(path.display()))?);
        }
        let tally = self.run(job, &mut outputs, watch)?;
        Ok((tally, Writer::commit_all(outputs, |file| Ok(file.commit()?))?))
    }
}
