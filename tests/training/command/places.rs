//! Descriptors, links, odd names, and files that change under the command.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Stdio;

use super::*;
use crate::common::*;

/// A link of the test's own stands for the system's, which a fault here would replace.
#[test]
#[cfg(target_os = "linux")]
fn a_descriptor_is_written_in_place() {
    let folder = samples();
    symlink("/proc/self/fd/1", folder.path("stdout")).unwrap();
    let (line, hcpe) = ("convert sample.psv stdout --to hcpe", data("sample.hcpe"));
    assert!(folder.ok(line).bytes == hcpe);
    for append in [true, false] {
        let path = folder.path(&append.to_string());
        let mut file =
            File::options().create_new(true).write(true).append(append).open(&path).unwrap();
        for _ in 0..2 {
            file.write_all(b"between").unwrap();
            assert!(
                folder
                    .command(line)
                    .stdout(file.try_clone().unwrap())
                    .output()
                    .unwrap()
                    .status
                    .success()
            );
        }
        assert!(fs::read(path).unwrap() == [b"between", &hcpe[..]].concat().repeat(2));
    }
    assert!(
        folder.ok("convert games.sazpack stdout --to sazpack").bytes
            == folder.read("games.sazpack")
    );
    assert!(folder.path("stdout").is_symlink());
}

#[test]
fn a_link_stays_a_link_and_a_read_only_file_stays_as_it_is() {
    let folder = samples();
    folder.write("volume/other", "");
    symlink("volume/next", folder.path("link.hcpe")).unwrap();
    symlink("new", folder.path("volume/next")).unwrap();
    folder.ok("convert sample.psv link.hcpe");
    assert!(folder.path("link.hcpe").is_symlink() && folder.path("volume/next").is_symlink());

    fs::set_permissions(folder.path("volume/new"), fs::Permissions::from_mode(0o444)).unwrap();
    has(&folder.exits(1, "shuffle sample.psv -o link.hcpe").messages, "read-only");
    assert!(folder.read("volume/new") == data("sample.hcpe"));

    symlink("round.hcpe", folder.path("round.hcpe")).unwrap();
    folder.exits(1, "convert sample.psv round.hcpe");
    assert!(folder.path("round.hcpe").is_symlink());
}

#[test]
fn an_input_that_shrinks_is_an_error() {
    for input in ["big.psv", "big.psv --shard 1/1", "--from psv - < big.psv"] {
        let folder = Folder::with(&[]);
        folder.write("big.psv", data("sample.psv").repeat(40));
        let line = match input.split_once(" < ") {
            Some((input, file)) => {
                format!("convert {input} - --to hcpe --threads 1 --skip-bad < {file}")
            }
            None => format!("convert {input} - --to hcpe --threads 1 --skip-bad"),
        };
        let mut child =
            folder.command(&line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // The command now waits for room in the pipe, far from the end of its input.
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        File::options()
            .write(true)
            .open(folder.path("big.psv"))
            .unwrap()
            .set_len(40 * 60_000)
            .unwrap();
        let output = child.wait_with_output().unwrap();
        has(str::from_utf8(&output.stderr).unwrap(), "has shrunk");
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    const NAME: &str = "a\x1b[2J\n\u{9b}b";
    let folder = Folder::with(&[]);
    folder.write("key.jsonl", r#"{"a\u001b[2J\n\u009bb":1}"#);
    folder.write(&format!("{NAME}.psv"), "");
    for (code, line) in [
        (1, "check key.jsonl".into()),
        (1, "convert key.jsonl a.psv --skip-bad".into()),
        (0, format!("check {NAME}.psv")),
        (1, format!("stats {NAME}.hcpe")),
        (2, format!("stats {NAME}")),
        (2, format!("show key.jsonl {NAME}")),
    ] {
        let ran = folder.exits(code, &line);
        let all = ran.text().to_owned() + &ran.messages;
        has(&all, r"a\u{1b}[2J\n\u{9b}b");
        assert!(!all.contains(['\x1b', '\u{9b}']), "{all}");
    }
}
