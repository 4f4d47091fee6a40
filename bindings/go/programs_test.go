package rsshogi_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func run(t *testing.T, folder string, command ...string) string {
	t.Helper()
	return feed(t, "", folder, command...)
}

func feed(t *testing.T, input, folder string, command ...string) string {
	t.Helper()
	process := exec.Command(command[0], command[1:]...)
	process.Dir, process.Stdin = folder, strings.NewReader(input)
	output, err := process.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, output)
	}
	return string(output)
}

// Each program becomes a module of its own outside the checkout, by the manual's commands.
func TestTheManualsProgramsPrintWhatItSays(t *testing.T) {
	page := string(must(os.ReadFile("../../docs/go.md")))
	programs, outputs := captures("(?s)```go\n(.*?)```", page), captures("(?s)```text\n(.*?)```", page)
	equal(t, len(programs) > 0 && len(programs) == len(outputs), true)
	equal(t, programs[1], string(must(os.ReadFile("cmd/referee/main.go"))))
	input := captures("(?s)go run . <<END\n(.*?)END", page)[0]
	for i, program := range programs {
		folder := t.TempDir()
		ok(os.WriteFile(filepath.Join(folder, "main.go"), []byte(program), 0o666))
		run(t, folder, "go", "mod", "init", "game")
		run(t, folder, "go", "mod", "edit", "-require=rsshogi@v0.0.0", "-replace=rsshogi="+must(os.Getwd()))
		equal(t, feed(t, input, folder, "go", "run", "."), outputs[i])
	}
}

func TestTheReferee(t *testing.T) {
	program := filepath.Join(t.TempDir(), "referee")
	run(t, ".", "go", "build", "-o", program, "./cmd/referee")
	const entered = "-start=+L+NSGKGS+N+L/1R5B1/9/9/9/9/9/9/4k4 b 10P 1"
	for _, game := range []struct{ option, moves, result, ending string }{
		{"-start=4k4/9/4P4/9/9/9/9/9/4K4 b G 1", "G*5b 5a4a", "black-won", "%TSUMI"},
		{"-start=4k4/9/9/9/9/9/9/9/K4R3 b - 1", strings.Repeat("4i5i 5a4a 5i4i 4a5a ", 4), "white-won", "%ILLEGAL_MOVE"},
		{"-limit=0", strings.Repeat("5i5h 5a5b 5h5i 5b5a ", 3), "draw", "%SENNICHITE"},
		{"-limit=2", "7g7f 3c3d 2g2f", "draw", "%MAX_MOVES"},
		{"-byoyomi=500ms", "7g7f", "white-won", "%TIME_UP"},
		{"-notation=KI2", "7g7f 3c3e", "black-won", "%ILLEGAL_MOVE"},
		{"-rule=24-points", "win", "white-won", "%ILLEGAL_MOVE"},
		{entered, "win", "black-won", "%KACHI"},
		{entered, "2b1c 5i5h", "undecided", "%CHUDAN"},
	} {
		output := feed(t, strings.Join(strings.Fields(game.moves), " 1s\r\n\r\n")+" 1s", ".", program, game.option)
		if !strings.Contains(output, "Result: "+game.result) || !strings.Contains(output, game.ending) || strings.Contains(output, "try again") {
			t.Errorf("%v:\n%s", game, output)
		}
	}
}

func TestTheConverter(t *testing.T) {
	folder := t.TempDir()
	program, out := filepath.Join(folder, "psv2hcpe"), filepath.Join(folder, "out.hcpe")
	// Fully static, which needs the system libraries named too.
	run(t, ".", "go", "build", "-ldflags=-linkmode external -extldflags -static", "-o", program, "./cmd/psv2hcpe")
	equal(t, run(t, ".", program, dataPath("sample.psv"), out), "2000 records\n")
	for input, cause := range map[string]string{dataPath("cut-short.psv"): "record 2", out: "replaced", "absent.psv": "absent.psv"} {
		message, err := exec.Command(program, input, out).CombinedOutput()
		if err == nil || !strings.Contains(string(message), cause) {
			t.Errorf("%s: %v, %s", input, err, message)
		}
	}
	equal(t, must(os.ReadFile(out)), data("sample.hcpe"))
}
