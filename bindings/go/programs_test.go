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
	process := exec.Command(command[0], command[1:]...)
	process.Dir = folder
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
	for i, program := range programs {
		folder := t.TempDir()
		ok(os.WriteFile(filepath.Join(folder, "main.go"), []byte(program), 0o666))
		run(t, folder, "go", "mod", "init", "game")
		run(t, folder, "go", "mod", "edit", "-require=rsshogi@v0.0.0", "-replace=rsshogi="+must(os.Getwd()))
		equal(t, run(t, folder, "go", "run", "."), outputs[i])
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
