// Psv2hcpe converts a PSV file to HCPE, checking every record.
//
//	psv2hcpe IN.psv OUT.hcpe
//
// OUT appears only if all of IN was good.
package main

import (
	"fmt"
	"io"
	"os"

	"rsshogi"
)

func convert(from, to string) (total int, err error) {
	if in, err := os.Stat(from); err != nil {
		return 0, err
	} else if out, err := os.Stat(to); err == nil && os.SameFile(in, out) {
		return 0, fmt.Errorf("%s would be replaced by its own conversion", from)
	}
	reader, err := rsshogi.OpenDataset(from, rsshogi.DatasetUnspecified, rsshogi.CheckRules)
	if err != nil {
		return 0, err
	}
	defer reader.Close()
	writer, err := rsshogi.CreateDataset(to, rsshogi.DatasetHCPE, 0)
	if err != nil {
		return 0, err
	}
	defer writer.Close()

	records := make([]rsshogi.HCPE, 4096)
	for {
		n, err := reader.ReadHCPE(records)
		if err == io.EOF {
			return total, writer.Finish()
		} else if err != nil {
			return 0, fmt.Errorf("%s: %w", from, err)
		}
		if err := writer.WriteHCPE(records[:n]); err != nil {
			return 0, fmt.Errorf("%s: %w", to, err)
		}
		total += n
	}
}

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: psv2hcpe IN.psv OUT.hcpe")
		os.Exit(2)
	}
	total, err := convert(os.Args[1], os.Args[2])
	if err != nil {
		fmt.Fprintln(os.Stderr, "psv2hcpe:", err)
		os.Exit(1)
	}
	fmt.Println(total, "records")
}
