use std::io::Read;
use std::process::Stdio;

use super::*;
use crate::common::*;
use crate::files::*;

#[test]
fn a_bad_record_stops_with_its_place_and_harms_nothing() {
    let folder = samples();
    let mut psv = sample_psv();
    psv[1999].mover_result = 9;
    folder.write("bad.psv", bytes_of(&psv));
    let before = folder.file_count();
    for line in [
        "convert bad.psv sample.hcpe",
        "shuffle bad.psv -o sample.hcpe",
        "dedup bad.psv -o new.psv",
        "stats bad.psv",
    ] {
        has(&folder.exits(1, line).messages, "bad.psv: record 2000 (byte 79960): the game result");
        assert!(folder.read("sample.hcpe") == data("sample.hcpe"));
        assert_eq!(folder.file_count(), before);
    }
    let ran = folder.ok("convert bad.psv - --to hcpe --skip-bad");
    has(&ran.messages, "skipped 1 bad record\n");
    assert!(ran.bytes == data("sample.hcpe")[..1999 * 38]);
}

#[test]
fn a_cut_file_is_refused_or_salvaged() {
    let folder = samples();
    folder.write("cut.psv", data("cut-short.psv"));
    for line in ["convert cut.psv out.hcpe", "convert - out.hcpe --from psv < cut.psv"] {
        has(&folder.exits(1, line).messages, "record 2 (byte 40): cut short");
    }
    assert_eq!(folder.ok("convert cut.psv - --to hcpe --skip-bad").bytes.len(), 38);

    folder.write("cut.pack", &data("sample.pack")[..400]);
    has(&folder.exits(1, "convert cut.pack out.psv").messages, "game 2 (byte 368): cut short");
    let ran = folder.ok("convert cut.pack - --to psv --skip-bad");
    has(&ran.messages, "nothing from byte 368 on is read");
    assert!(ran.bytes == data("sample.psv")[..91 * 40]);
}

#[test]
fn the_other_fixed_format_is_recognised() {
    let folder = samples();
    // 2000 records of 38 bytes are also 1900 of 40, so the size does not tell.
    folder.write("teacher.bin", data("sample.hcpe"));
    folder.write("teacher.hcpe", data("sample.psv"));
    has(
        &folder.exits(1, "convert teacher.bin out.hcpe --skip-bad").messages,
        "reads as HCPE; pass --from hcpe",
    );
    has(folder.exits(1, "check teacher.hcpe").text(), "reads as PSV; pass --from psv");
    assert!(folder.ok("convert teacher.bin - --from hcpe --to hcpe").bytes == data("sample.hcpe"));
    has(&folder.exits(1, "convert teacher.bin out.hcpe --from psv --skip-bad").messages, "warning");
    folder.write("few.psv", &data("sample.hcpe")[..38 * 20]);
    assert!(!folder.exits(1, "check few.psv").text().contains("reads as"));
}

#[test]
fn the_result_bytes_of_rsshogi_1_7_are_recognised_and_repaired() {
    let folder = samples();
    let foreign = with_foreign_results();
    let decisive: Vec<_> =
        foreign.iter().copied().filter(|record| record.mover_result < 2).collect();
    let shuffled: Vec<_> =
        (0..decisive.len()).map(|index| decisive[index * 101 % decisive.len()]).collect();
    for records in [&shuffled, &decisive, &foreign] {
        folder.write("old.psv", bytes_of(records));
        has(folder.exits(1, "check old.psv").text(), "rsshogi 1.7");
        has(&folder.exits(1, "convert old.psv out.hcpe").messages, "--repair-results");
    }
    assert!(folder.ok("convert old.psv - --to psv --repair-results").bytes == data("sample.psv"));
    folder.write("old.psv", bytes_of(&decisive));
    assert!(folder.ok("convert old.psv - --from psv --to psv").bytes == bytes_of(&decisive));
    folder.exits(1, "convert sample.psv out.psv --repair-results --skip-bad --from psv");
}

#[test]
fn sound_files_without_a_loss_are_not_suspected() {
    let folder = samples();
    type Keep = fn(&Psv) -> bool;
    let keeps: [Keep; 4] = [
        |record| record.mover_result == 0,
        |record| record.mover_result == 1,
        |record| record.mover_result >= 0 && record.score > 0,
        |_| false,
    ];
    for keep in keeps {
        folder.write(
            "some.psv",
            bytes_of(&sample_psv().into_iter().filter(keep).collect::<Vec<_>>()),
        );
        folder.ok("check some.psv");
    }
    folder.write("few.psv", bytes_of(&with_foreign_results()[..100]));
    folder.ok("check few.psv");
}

#[test]
fn wrong_usage_exits_with_2() {
    let folder = samples();
    std::fs::hard_link(folder.path("sample.psv"), folder.path("link.psv")).unwrap();
    for (line, message) in [
        ("convert sample.psv ./sample.psv", "also an input"),
        ("convert sample.psv link.psv", "also an input"),
        ("convert - sample.psv --from psv < sample.psv", "also an input"),
        ("dedup sample.hcpe sample.psv -o sample.psv", "also an input"),
        ("convert sample.psv out.dat", "pass --to"),
        ("check -", "pass --from"),
        ("dedup sample.psv -o out.pack", "PSV or HCPE"),
        ("shuffle sample.psv -o out.psv --memory lots", "64M"),
        ("shuffle sample.psv -o out.psv --memory 256", "least"),
        ("stats sample.psv --threads 0", "--threads"),
    ] {
        has(&folder.exits(2, line).messages, message);
    }
    assert!(folder.read("sample.psv") == data("sample.psv"));
    has(&folder.exits(1, "convert missing.psv out.psv").messages, "missing.psv: ");
    has(&folder.exits(1, "convert sample.psv missing/out.psv").messages, "out.psv: ");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_never_skipped() {
    let ran = samples().exits(1, "convert sample.psv /dev/full --to hcpe --skip-bad");
    has(&ran.messages, "/dev/full: No space left");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = samples();
    for line in ["convert sample.psv - --to jsonl", "show sample.psv -n 2000"] {
        let mut child =
            folder.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }
}

#[test]
#[cfg(unix)]
fn an_interruption_removes_the_temporary_file() {
    use std::io::Write;
    use std::os::unix::process::ExitStatusExt;

    let folder = samples();
    let before = folder.file_count();
    for (signal, feeder_stops_too) in [(2, true), (2, false), (15, false)] {
        let mut command = folder.command("convert - sample.hcpe --from psv --threads 1");
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        // More than a pipe holds, so the command is under way once this returns.
        let mut input = child.stdin.take().unwrap();
        input.write_all(&data("sample.psv").repeat(20)).unwrap();
        assert_eq!(folder.file_count(), before + 1);
        let kill = format!("kill -{signal} {}", child.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let _open_input = (!feeder_stops_too).then_some(input);
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        assert_eq!(folder.file_count(), before);
        assert!(folder.read("sample.hcpe") == data("sample.hcpe"));
    }
}
