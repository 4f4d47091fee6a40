//! The command only grows: every subcommand, flag and named value that was released is still there.

use crate::common::baseline::hold;
use crate::common::*;

/// A line for each flag, with whether it takes a value, and one for each value that it names.
fn promises(folder: &Folder, command: &str) -> Vec<String> {
    let mut promises = vec![command.to_owned()];
    for line in folder.ok(&format!("{command} -h")).text().lines().map(str::trim) {
        let Some((usage, help)) = line.split_once("  ").filter(|_| line.starts_with('-')) else {
            continue;
        };
        let (names, value) = usage.split_at(usage.find(['<', '[']).unwrap_or(usage.len()));
        let value = if value.is_empty() {
            ""
        } else if value.starts_with('<') {
            " VALUE"
        } else {
            "[=VALUE]"
        };
        let names: Vec<_> = names.trim_end().split(", ").collect();
        promises.extend(names.iter().map(|name| format!("{command} {name}{value}")));
        if let Some((_, values)) = help.split_once("[possible values: ") {
            let values = values.trim_end_matches(']').split(", ");
            promises.extend(
                values.map(|value| format!("{command} {}={value}", names[names.len() - 1])),
            );
        }
    }
    promises
}

#[test]
fn no_released_flag_is_removed_or_changed() {
    let folder = Folder::with(&[]);
    let help = folder.ok("-h");
    let listed = help.text().lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands =
        listed.map_while(|line| line.split_whitespace().next()).filter(|&name| name != "help");
    let all: Vec<_> = commands.flat_map(|command| promises(&folder, command)).collect();
    let baseline = hold("command-baseline.txt", &all);
    for line in ["shuffle -o VALUE\n", "check --from=psv\n", "book --flip\n"] {
        has(&baseline, line);
    }
}
