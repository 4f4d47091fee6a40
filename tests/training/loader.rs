//! Datasets and the loader, through the C ABI.

use std::ptr::{null, null_mut};

use rsshogi::ffi::library::*;
use rsshogi::ffi::position::rsshogi_position_state;
use rsshogi::ffi::training::{
    counts::*, dataset::*, features::*, labels::*, loader::*, nnue::*, symmetry::*,
};

use crate::common::*;
use crate::engine_features::{plain_indices, sorted};
use crate::files::*;

struct Dataset(*mut rsshogi_dataset);

impl Dataset {
    fn new(folder: &Folder, names: &[&str], options: rsshogi_dataset_options) -> Self {
        let (mut dataset, options) =
            (Self(null_mut()), rsshogi_dataset_options { size: 72, ..options });
        detailed(|error| unsafe { rsshogi_dataset_new(&options, &mut dataset.0, error) }).unwrap();
        for path in names.iter().map(|name| folder.path(name).display().to_string()) {
            detailed(|error| unsafe {
                rsshogi_dataset_add(dataset.0, path.as_ptr().cast(), path.len(), error)
            })
            .unwrap();
        }
        dataset
    }

    fn convert(&self, folder: &Folder, name: &str) -> Result<i32, Failure> {
        let path = folder.path(name).display().to_string();
        detailed(|error| unsafe {
            rsshogi_dataset_convert(self.0, path.as_ptr().cast(), path.len(), error)
        })
    }

    fn nnue(&self, set: i32, options: rsshogi_loader_options) -> Loader {
        let (mut loader, options) = (null_mut(), rsshogi_loader_options { size: 32, ..options });
        detailed(|error| unsafe {
            rsshogi_loader_open_nnue(self.0, set, &options, &mut loader, error)
        })
        .unwrap();
        Loader(loader, 2 * rsshogi_nnue_index_count(set) as usize)
    }

    fn dlshogi(&self, temperature: f64, options: rsshogi_loader_options) -> Loader {
        let (mut loader, options) = (null_mut(), rsshogi_loader_options { size: 32, ..options });
        detailed(|error| unsafe {
            rsshogi_loader_open_dlshogi(self.0, temperature, &options, &mut loader, error)
        })
        .unwrap();
        Loader(loader, 0)
    }
}

impl Drop for Dataset {
    fn drop(&mut self) {
        unsafe { rsshogi_dataset_free(self.0) }
    }
}

/// With the indices of one position.
struct Loader(*mut rsshogi_loader, usize);

/// The indices, and then the bucket, twice the result, the score, the turn and the move number.
type Row = (Vec<i32>, [i32; 5]);

/// The two arrays of planes as bytes, the policy, and the label, result and value of each position.
type Planes = ([Vec<u8>; 2], Vec<f32>, Vec<(i64, f32, f32)>);

impl Loader {
    fn next(&self, count: usize) -> Result<Vec<Row>, Failure> {
        let (mut indices, [mut results, mut scores]) =
            (vec![-1; count * self.1], [(); 2].map(|()| vec![-1.0; count]));
        let [mut buckets, mut turns, mut numbers] = [(); 3].map(|()| vec![-1; count]);
        let filled = detailed(|error| unsafe {
            rsshogi_loader_next_nnue(
                self.0,
                count,
                indices.as_mut_ptr(),
                indices.len(),
                buckets.as_mut_ptr(),
                results.as_mut_ptr(),
                scores.as_mut_ptr(),
                turns.as_mut_ptr(),
                numbers.as_mut_ptr(),
                error,
            )
        })? as usize;
        assert!(indices[filled * self.1..].iter().all(|&index| index == -1));
        let row = |(at, indices): (usize, &[i32])| {
            (
                indices.to_vec(),
                [
                    buckets[at],
                    (2.0 * results[at]) as i32,
                    scores[at] as i32,
                    turns[at],
                    numbers[at],
                ],
            )
        };
        Ok(indices.chunks(self.1).take(filled).enumerate().map(row).collect())
    }

    /// To its end. Only the last batch is short.
    fn epoch(&self, count: usize) -> Vec<Row> {
        let batches: Vec<_> = std::iter::repeat_with(|| self.next(count).unwrap())
            .take_while(|batch| !batch.is_empty())
            .collect();
        assert!(batches.iter().rev().skip(1).all(|batch| batch.len() == count));
        batches.concat()
    }

    fn planes(&self, count: usize, form: i32, sizes: [usize; 2]) -> Planes {
        let ([mut first, mut second], mut labels) =
            (sizes.map(|size| vec![7u32; (count * size).div_ceil(4)]), vec![-1; count]);
        let (mut policy, [mut results, mut values]) =
            (vec![-1.0; count * 2187], [(); 2].map(|()| vec![-1.0; count]));
        let filled = detailed(|error| unsafe {
            rsshogi_loader_next_dlshogi(
                self.0,
                count,
                form,
                first.as_mut_ptr().cast(),
                count * sizes[0],
                second.as_mut_ptr().cast(),
                count * sizes[1],
                policy.as_mut_ptr(),
                policy.len(),
                labels.as_mut_ptr(),
                results.as_mut_ptr(),
                values.as_mut_ptr(),
                error,
            )
        });
        assert_eq!(filled, Ok(count as i32));
        let bytes = |words: Vec<u32>, size| {
            words.into_iter().flat_map(u32::to_ne_bytes).take(count * size).collect()
        };
        let targets = (0..count).map(|at| (labels[at], results[at], values[at])).collect();
        ([bytes(first, sizes[0]), bytes(second, sizes[1])], policy, targets)
    }

    fn tell(&self) -> rsshogi_loader_place {
        value_out(|out| unsafe { rsshogi_loader_tell(self.0, out) }).unwrap()
    }

    fn seek(&self, place: rsshogi_loader_place) -> Result<i32, Failure> {
        detailed(|error| unsafe { rsshogi_loader_seek(self.0, &place, error) })
    }

    fn count(&self, what: i32) -> i64 {
        unsafe { rsshogi_loader_count(self.0, what) }
    }
}

impl Drop for Loader {
    fn drop(&mut self) {
        unsafe { rsshogi_loader_free(self.0) }
    }
}

const MIX: [&str; 6] = [
    "sample.psv",
    "sample.hcpe",
    "sample.pack",
    "games.sbinpack",
    "packed.hcpe3.zst",
    "aobazero.csa",
];

fn samples() -> Folder {
    let folder = Folder::with(&[
        "sample.psv",
        "sample.hcpe",
        "sample.hcpe3",
        "sample.pack",
        "packs/games.sbinpack",
        "aobazero.csa",
    ]);
    Dataset::new(&folder, &["sample.hcpe3"], Default::default()).convert(&folder, MIX[4]).unwrap();
    folder
}

fn small(threads: u32) -> rsshogi_dataset_options {
    rsshogi_dataset_options { threads, memory: 64 << 10, ..Default::default() }
}

fn seeded(seed: u64) -> rsshogi_loader_options {
    rsshogi_loader_options { seed, ..Default::default() }
}

fn in_order(flags: u32) -> rsshogi_loader_options {
    rsshogi_loader_options { flags: flags | RSSHOGI_LOADER_IN_ORDER, ..Default::default() }
}

fn as_set(mut rows: Vec<Row>) -> Vec<Row> {
    rows.sort_unstable();
    rows
}

#[test]
fn nnue_rows_are_those_of_the_plain_definition() {
    let (folder, records) = (samples(), sample_psv());
    let mut states = vec![unsafe { std::mem::zeroed::<rsshogi_position_state>() }; 2000];
    assert_eq!(
        unsafe {
            rsshogi_psv_to_position_states(
                records.as_ptr(),
                2000,
                states.as_mut_ptr(),
                null_mut(),
                0,
            )
        },
        0
    );
    for set in 0..=RSSHOGI_NNUE_HALFKP_FACTORED {
        let (name, flags) = (
            ["sample.psv", "sample.pack"][set as usize % 2],
            RSSHOGI_HALFKP_MOVER_FIRST * (set as u32 / 5),
        );
        let loader = Dataset::new(&folder, &[name], small(2)).nnue(set, in_order(flags));
        let (rows, mut bare, mut buckets) =
            (loader.epoch(300), vec![0; 2000 * loader.1], vec![0; 2000]);
        let status = unsafe {
            rsshogi_psv_to_nnue(
                records.as_ptr(),
                2000,
                set,
                bare.as_mut_ptr(),
                bare.len(),
                buckets.as_mut_ptr(),
                null_mut(),
                flags,
            )
        };
        assert_eq!((status, rows.len()), (0, 2000));
        for (at, ((indices, targets), state)) in rows.iter().zip(&states).enumerate() {
            let (turn, record) = (state.turn, records[at]);
            let first = if flags == 0 { 0 } else { turn };
            for (list, color) in indices.chunks(loader.1 / 2).zip([first, 1 - first]) {
                assert_eq!(sorted(list.to_vec()), plain_indices(state, set as usize, color));
            }
            let third = |color: u8| {
                let square =
                    state.squares.iter().position(|&piece| piece == 8 + 16 * color).unwrap() as i32;
                if color == 0 { square % 9 / 3 } else { (8 - square % 9) / 3 }
            };
            let bucket = 3 * third(turn) + third(1 - turn);
            assert_eq!(
                *targets,
                [
                    bucket,
                    i32::from(record.mover_result) + 1,
                    record.score.into(),
                    turn.into(),
                    record.game_ply.into()
                ]
            );
            assert_eq!((&bare[at * loader.1..][..loader.1], buckets[at]), (&indices[..], bucket));
        }
    }
}

#[test]
fn dlshogi_planes_are_those_of_the_batch_call_in_every_form() {
    const COUNT: usize = 150;
    let folder = samples();
    for (mirror, flags, planes2) in [(0.0, 0, 57), (1.0, RSSHOGI_FEATURES_ENTERING_KING, 119)] {
        let mut records = sample_hcpe();
        if mirror == 1.0 {
            assert_eq!(
                unsafe {
                    rsshogi_hcpe_transform(
                        sample_hcpe().as_ptr(),
                        COUNT,
                        records.as_mut_ptr(),
                        null_mut(),
                        RSSHOGI_TRANSFORM_MIRROR,
                    )
                },
                0
            );
        }
        let (sizes, mut labels) = ([62 * 81, planes2 * 81], [0; COUNT]);
        let ([mut first, mut second], [mut results, mut values]) =
            (sizes.map(|size| vec![0.0; COUNT * size]), [[0.0; COUNT]; 2]);
        let status = unsafe {
            rsshogi_hcpe_to_dlshogi(
                records.as_ptr(),
                COUNT,
                first.as_mut_ptr(),
                first.len(),
                second.as_mut_ptr(),
                second.len(),
                labels.as_mut_ptr(),
                results.as_mut_ptr(),
                values.as_mut_ptr(),
                null_mut(),
                flags,
            )
        };
        let load = |form, sizes| {
            let options = rsshogi_loader_options { mirror, ..in_order(flags) };
            Dataset::new(&folder, &["sample.psv"], small(3))
                .dlshogi(1.0, options)
                .planes(COUNT, form, sizes)
        };
        let (floats, policy, targets) = load(RSSHOGI_PLANES_FLOATS, sizes.map(|size| 4 * size));
        assert!(
            status == 0
                && floats
                    == [&first, &second].map(|planes| planes
                        .iter()
                        .flat_map(|value| value.to_ne_bytes())
                        .collect::<Vec<_>>())
        );
        assert_eq!(
            targets,
            (0..COUNT).map(|at| (labels[at], results[at], values[at])).collect::<Vec<_>>()
        );
        assert!(
            policy
                .iter()
                .enumerate()
                .all(|(at, &share)| share == f32::from(labels[at / 2187] == at as i64 % 2187))
        );
        let bytes = [first, second]
            .map(|planes| planes.iter().map(|&value| value as u8).collect::<Vec<_>>());
        assert!(load(RSSHOGI_PLANES_BYTES, sizes).0 == bytes);
        let bits = load(RSSHOGI_PLANES_BITS, [628, planes2.div_ceil(8)]).0;
        for (array, step) in [(0, 1), (1, 81)] {
            let pack = |row: &[u8]| {
                let bits: Vec<_> = row.iter().step_by(step).collect();
                bits.chunks(8)
                    .map(|bits| bits.iter().rev().fold(0, |byte, &&bit| byte << 1 | bit))
                    .collect::<Vec<_>>()
            };
            assert!(
                bits[array] == bytes[array].chunks(sizes[array]).flat_map(pack).collect::<Vec<_>>()
            );
        }
    }
}

#[test]
fn the_policy_comes_from_the_visits_by_the_temperature() {
    let folder = samples();
    let plies = r#"[{"move":"7g7f","score":1,"candidates":[{"move":"7g7f","visits":1},{"move":"2g2f","visits":3},{"move":"5g5f","visits":3}]},
        {"move":"3c3d","score":2},{"move":"2g2f","score":3,"candidates":[{"move":"1g1f","visits":0}]}]"#.replace('\n', "");
    let sfen = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";
    folder.write("game.jsonl", format!(r#"{{"sfen":"{sfen}","result":"black","plies":{plies}}}"#));
    let dataset = Dataset::new(&folder, &["game.jsonl"], small(1));
    for (temperature, weights) in [
        (1.0, [1.0, 3.0, 3.0]),
        (0.5, [1.0, 9.0, 9.0]),
        (0.0, [0.0, 1.0, 0.0]),
        (1e-9, [0.0, 1.0, 1.0]),
    ] {
        let loader = dataset.dlshogi(temperature, in_order(0));
        let (_, policy, _) = loader.planes(2, RSSHOGI_PLANES_BITS, [628, 8]);
        let (mut expected, label) =
            (vec![0.0; 2 * 2187], |text| rsshogi_move_label(mv(text), 0) as usize);
        for (text, weight) in ["7g7f", "2g2f", "5g5f"].into_iter().zip(weights) {
            expected[label(text)] = (weight / weights.iter().sum::<f64>()) as f32;
        }
        expected[2187 + label("1g1f")] = 1.0;
        assert!(policy == expected && loader.count(RSSHOGI_COUNT_UNTRAINED) == 1, "{temperature}");
    }
}

#[test]
fn an_epoch_is_a_shuffle_that_only_the_seed_decides() {
    let folder = samples();
    let open = |threads, options| Dataset::new(&folder, &MIX, small(threads)).nnue(0, options);
    let (all, loader) = (open(1, in_order(0)).epoch(999), open(1, seeded(1)));
    let epochs = [loader.epoch(64), loader.epoch(64)];
    assert!(
        all.len() > 7000 && epochs[0] != epochs[1] && epochs[0] != open(1, seeded(2)).epoch(64)
    );
    assert!(epochs.iter().all(|epoch| as_set(epoch.clone()) == as_set(all.clone())));
    for (threads, count) in [(2, 1000), (5, 7)] {
        let loader = open(threads, seeded(1));
        assert!([loader.epoch(count), loader.epoch(count)] == epochs);
    }
}

#[test]
fn a_small_memory_still_draws_on_the_whole_file() {
    let folder = samples();
    let numbered: Vec<_> = sample_psv()
        .repeat(10)
        .into_iter()
        .zip(0..)
        .map(|(record, score)| Psv { score, ..record })
        .collect();
    folder.write("long.psv", bytes_of(&numbered));
    let options = rsshogi_dataset_options { memory: 512 << 10, ..small(2) };
    let rows = Dataset::new(&folder, &["long.psv"], options).nnue(0, seeded(4)).epoch(512);
    for quarter in 0..4 {
        assert!(
            (70..190)
                .contains(&rows[..512].iter().filter(|row| row.1[2] / 5000 == quarter).count())
        );
    }
    let rises = rows.windows(2).filter(|pair| pair[0].1[2] < pair[1].1[2]).count();
    let neighbours = rows.windows(2).filter(|pair| (pair[0].1[2] - pair[1].1[2]).abs() < 3).count();
    assert!((9700..10_300).contains(&rises) && neighbours < 40, "{rises} {neighbours}");
}

#[test]
fn ranks_share_the_data_out() {
    let folder = samples();
    for names in [&MIX[..2], &MIX] {
        let dataset = Dataset::new(&folder, names, small(2));
        let shares = [0, 1, 2].map(|rank| {
            dataset.nnue(0, rsshogi_loader_options { rank, world_size: 3, ..seeded(1) }).epoch(100)
        });
        assert!(as_set(shares.concat()) == as_set(dataset.nnue(0, in_order(0)).epoch(100)));
        let (least, most) = (
            shares.iter().map(Vec::len).min().unwrap(),
            shares.iter().map(Vec::len).max().unwrap(),
        );
        assert!(most - least <= if names.len() == 2 { 1 } else { most / 4 });
    }
}

#[test]
fn a_saved_place_resumes_exactly() {
    let folder = samples();
    let options = rsshogi_loader_options { mirror: 0.5, ..seeded(9) };
    let [first, second] =
        [2, 3].map(|threads| Dataset::new(&folder, &MIX, small(threads)).nnue(0, options));
    let steps: Vec<_> = (0..30).map(|_| (first.tell(), first.next(700).unwrap())).collect();
    assert_eq!(steps[29].0.epoch, 2);
    for pair in steps.windows(2).rev() {
        second.seek(pair[0].0).unwrap();
        assert!(pair.iter().all(|(_, batch)| second.next(700).unwrap() == *batch));
    }
    second.seek(rsshogi_loader_place { epoch: 1, ..Default::default() }).unwrap();
    assert!(
        second.next(700).unwrap() == steps.iter().find(|(place, _)| place.epoch == 1).unwrap().1
    );
    for other in [
        Dataset::new(&folder, &MIX, small(1)).nnue(0, seeded(8)),
        Dataset::new(&folder, &MIX[1..], small(1)).nnue(0, options),
    ] {
        has(&other.seek(steps[3].0).unwrap_err().message, "saved with other files");
    }
}

#[test]
fn filters_give_what_a_conversion_keeps_and_mirroring_takes_its_share() {
    let folder = samples();
    let flags =
        RSSHOGI_DATASET_SKIP_IN_CHECK | RSSHOGI_DATASET_SKIP_DRAWS | RSSHOGI_DATASET_UNIQUE_GAMES;
    let options = rsshogi_dataset_options {
        flags,
        min_score: -900,
        max_score: 900,
        clamp_score: 500,
        ..small(2)
    };
    let dataset = Dataset::new(&folder, &["sample.psv", "sample.pack", "sample.pack"], options);
    dataset.convert(&folder, "kept.psv").unwrap();
    let (loader, kept) =
        (dataset.nnue(0, in_order(0)), Dataset::new(&folder, &["kept.psv"], small(1)));
    let rows = kept.nnue(0, in_order(0)).epoch(64);
    assert!(loader.epoch(64) == rows && rows.len() < 4000);
    for what in [
        RSSHOGI_COUNT_KEPT,
        RSSHOGI_COUNT_IN_CHECK,
        RSSHOGI_COUNT_DRAWS,
        RSSHOGI_COUNT_REPEATED,
        RSSHOGI_COUNT_CLAMPED,
    ] {
        assert!(
            loader.count(what) > 0
                && loader.count(what) == unsafe { rsshogi_dataset_count(dataset.0, what) }
        );
    }
    let [half, all] = [0.5, 1.0]
        .map(|mirror| kept.nnue(0, rsshogi_loader_options { mirror, ..in_order(0) }).epoch(64));
    assert!((0..rows.len()).all(|at| half[at] == rows[at] || half[at] == all[at]));
    assert!(
        (45..55).contains(
            &(100 * (0..rows.len()).filter(|&at| half[at] == all[at]).count() / rows.len())
        )
    );
}

#[test]
fn a_bad_record_is_named_or_counted() {
    let folder = samples();
    let mut records = sample_psv();
    records[1234].position.bytes[9] ^= 0x55;
    folder.write("bad.psv", bytes_of(&records));
    for threads in [1, 3] {
        let loader =
            Dataset::new(&folder, &["sample.hcpe", "bad.psv"], small(threads)).nnue(0, seeded(1));
        let failure = (0..41).find_map(|_| loader.next(100).err()).unwrap();
        has(&failure.message, "bad.psv: record 1235 (byte 49360)");
        assert_eq!((failure.item, loader.next(1)), (1235, Err(failure)));
    }
    let options = rsshogi_dataset_options { flags: RSSHOGI_DATASET_SKIP_BAD, ..small(2) };
    let loader = Dataset::new(&folder, &["bad.psv"], options).nnue(0, seeded(1));
    assert_eq!((loader.epoch(100).len(), loader.count(RSSHOGI_COUNT_BAD)), (1999, 1));
    folder.write("bad.psv", [0; 40]);
    loader.seek(Default::default()).unwrap();
    has(&loader.next(100).unwrap_err().message, "bad.psv: the file has shrunk");
}

#[test]
fn wrong_arrays_and_options_are_refused() {
    let folder = samples();
    let (dataset, mut numbers) = (Dataset::new(&folder, &["sample.psv"], small(2)), [0; 200]);
    let (loader, array) = (dataset.nnue(0, seeded(1)), numbers.as_mut_ptr());
    let next = |loader: &Loader, count, buckets| unsafe {
        rsshogi_loader_next_nnue(
            loader.0,
            count,
            array,
            152,
            buckets,
            null_mut(),
            null_mut(),
            null_mut(),
            null_mut(),
            null_mut(),
        )
    };
    assert_eq!(next(&loader, 3, null_mut()), RSSHOGI_ERROR_BUFFER_TOO_SMALL);
    assert_eq!(
        [next(&loader, 0, null_mut()), next(&loader, 2, array)],
        [RSSHOGI_ERROR_ARGUMENT; 2]
    );
    assert_eq!(next(&dataset.dlshogi(1.0, seeded(1)), 2, null_mut()), RSSHOGI_ERROR_STATE);
    assert_eq!((loader.tell().row, next(&loader, 2, null_mut())), (0, 2));
    for temperature in [-1.0, f64::NAN, f64::INFINITY] {
        let open = |error| unsafe {
            rsshogi_loader_open_dlshogi(dataset.0, temperature, null(), &mut null_mut(), error)
        };
        has(&detailed(open).unwrap_err().message, "temperature");
    }
    has(&dataset.convert(&folder, "sample.psv").unwrap_err().message, "also an input");
    folder.write("empty.psv", "");
    assert!(Dataset::new(&folder, &["empty.psv"], small(2)).nnue(0, seeded(1)).epoch(9).is_empty());
}

#[test]
#[cfg(feature = "cli")]
fn jobs_write_what_the_command_does() {
    let folder = samples();
    let options = rsshogi_dataset_options { min_length: 60, rescale: 600.0, ..small(2) };
    let (dataset, path) =
        (Dataset::new(&folder, &MIX, options), |name| format!("{}\0", folder.path(name).display()));
    let (out, test, all) = (path("c.hcpe"), path("test.psv"), usize::MAX);
    let (out, test) = (out.as_ptr().cast(), test.as_ptr().cast());
    let jobs: [(&str, &dyn Fn() -> i32); 5] = unsafe {
        [
            ("shuffle --seed 4", &|| rsshogi_dataset_shuffle(dataset.0, out, all, 4, null_mut())),
            ("sample -n 9 --seed 4", &|| {
                rsshogi_dataset_sample(dataset.0, out, all, 9, 4, null_mut())
            }),
            ("dedup", &|| rsshogi_dataset_dedup(dataset.0, out, all, null_mut())),
            ("dedup --average", &|| rsshogi_dataset_average(dataset.0, out, all, null_mut())),
            ("split --test t.psv --fraction 0.2 --seed 4", &|| {
                rsshogi_dataset_split(dataset.0, out, all, test, all, 0.2, 4, null_mut())
            }),
        ]
    };
    for (command, job) in jobs {
        folder.ok(&format!("{command} {} --min-length 60 --rescale 600 -o r.hcpe", MIX.join(" ")));
        assert!(job() == 0 && folder.read("c.hcpe") == folder.read("r.hcpe"), "{command}");
        assert_eq!(
            38 * unsafe { rsshogi_dataset_count(dataset.0, RSSHOGI_COUNT_WRITTEN) } as usize,
            folder.read("c.hcpe").len()
        );
    }
    assert_eq!(folder.read("test.psv"), folder.read("t.psv"));
}

#[test]
fn a_job_spills_into_the_folder_that_it_is_given() {
    let folder = samples();
    let path = |name| format!("{}\0", folder.path(name).display());
    let options = rsshogi_dataset_options { memory: 4096, ..small(2) };
    let (dataset, all) = (Dataset::new(&folder, &["sample.psv"], options), usize::MAX);
    let shuffle = |name| {
        detailed(|error| unsafe {
            rsshogi_dataset_shuffle(dataset.0, path(name).as_ptr().cast(), all, 4, error)
        })
    };
    shuffle("beside.psv").unwrap();
    detailed(|error| unsafe {
        rsshogi_dataset_set_temp_dir(dataset.0, path("spills").as_ptr().cast(), all, error)
    })
    .unwrap();
    has(&shuffle("apart.psv").unwrap_err().message, "spills");
    std::fs::create_dir(folder.path("spills")).unwrap();
    shuffle("apart.psv").unwrap();
    assert!(folder.read("apart.psv") == folder.read("beside.psv"));
}

#[test]
#[cfg(feature = "cli")]
fn the_coefficient_is_that_of_stats_or_there_is_none() {
    let folder = samples();
    folder.ok("convert sample.psv unscored.hcp");
    for name in ["sample.psv", "sample.hcpe3", "unscored.hcp"] {
        let (dataset, mut fitted) = (Dataset::new(&folder, &[name], small(2)), 0.0);
        let found = unsafe { rsshogi_dataset_fit(dataset.0, &mut fitted, null_mut()) };
        let stats = folder.ok(&format!("stats {name} --json"));
        let stated =
            serde_json::from_str::<serde_json::Value>(stats.text()).unwrap()["coefficient"]
                .as_f64();
        assert_eq!(
            (found, stated.is_some()),
            if name.ends_with("hcp") { (0, false) } else { (1, true) }
        );
        assert!((fitted - stated.unwrap_or(0.0)).abs() < 0.01, "{name}: {fitted}");
    }
}
