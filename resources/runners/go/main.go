// Instrument prepares overlays for go test, since the counters of -cover cannot be read for each test in every version
// of Go, and are lost in a crash.
//
//	instrument GOROOT FOLDER PACKAGES OUTPUT
//
// PACKAGES has the output of go list -deps -test -json. OUTPUT gets hooks.json, an overlay that makes the package
// testing report; probes.json, which also instruments the packages in FOLDER; and plan.json.
package main

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

//go:embed probes/probes.go
var probesModel string

type listedPackage struct {
	Dir, Name, ImportPath, ForTest               string
	DepOnly                                      bool
	GoFiles, CgoFiles, TestGoFiles, XTestGoFiles []string
}

type plan struct {
	// Tested has the import paths of the packages with tests, by their folders.
	Tested map[string]string `json:"tested"`
	// Probes has those of each package, by the name of its file of marks.
	Probes map[string][]probe `json:"probes"`
}

type overlay struct {
	Replace map[string]string
	folder  string
}

func keyOf(path string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(path)))[:16]
}

func (o *overlay) replace(path string, text []byte) error {
	backing := filepath.Join(o.folder, keyOf(path)+"-"+filepath.Base(path))
	o.Replace[path] = backing
	if old, err := os.ReadFile(backing); err == nil && bytes.Equal(old, text) {
		return nil
	}
	return os.WriteFile(backing, text, 0600)
}

func writeJSON(path string, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return os.WriteFile(path, text, 0600)
}

// instrumentPackage finds no probes in the packages that go test makes of test files and of its generated main.
func instrumentPackage(listed listedPackage, files *overlay) (probes []probe, err error) {
	for _, name := range append(listed.GoFiles, listed.CgoFiles...) {
		if filepath.IsAbs(name) || strings.HasSuffix(name, "_test.go") {
			continue
		}
		path := filepath.Join(listed.Dir, name)
		code, err := parse(path)
		if err != nil {
			// The compiler reports this, if a test needs the file.
			continue
		}
		probes = instrument(code, probes)
		if err := files.replace(path, code.edited()); err != nil {
			return nil, err
		}
	}
	if len(probes) == 0 {
		return nil, nil
	}
	text := strings.NewReplacer("package probes", "package "+listed.Name,
		`= "", 1`, fmt.Sprintf("= %q, %d", keyOf(listed.Dir), len(probes))).Replace(probesModel)
	return probes, files.replace(filepath.Join(listed.Dir, "testloom_probes.go"), []byte(text))
}

func run(goroot, folder, packages, output string) error {
	files := &overlay{map[string]string{}, filepath.Join(output, "files")}
	if err := os.MkdirAll(files.folder, 0700); err != nil {
		return err
	}
	if err := patchTesting(goroot, files); err != nil {
		return err
	}
	if err := writeJSON(filepath.Join(output, "hooks.json"), files); err != nil {
		return err
	}
	list, err := os.ReadFile(packages)
	if err != nil {
		return err
	}
	result := plan{map[string]string{}, map[string][]probe{}}
	for decoder := json.NewDecoder(bytes.NewReader(list)); decoder.More(); {
		var listed listedPackage
		if err := decoder.Decode(&listed); err != nil {
			return err
		}
		if !listed.DepOnly && listed.ForTest == "" && len(listed.TestGoFiles)+len(listed.XTestGoFiles) > 0 {
			result.Tested[listed.Dir] = listed.ImportPath
		}
		below := strings.TrimPrefix(listed.Dir+"/", folder)
		isOwn := strings.HasPrefix(listed.Dir+"/", folder+"/") && !strings.Contains(below, "/vendor/") &&
			!strings.Contains(below, "@v") && !strings.HasPrefix(listed.Dir, goroot+"/")
		if key := keyOf(listed.Dir); isOwn && result.Probes[key] == nil {
			if result.Probes[key], err = instrumentPackage(listed, files); err != nil {
				return err
			}
		}
	}
	if err := writeJSON(filepath.Join(output, "probes.json"), files); err != nil {
		return err
	}
	return writeJSON(filepath.Join(output, "plan.json"), result)
}

func main() {
	if err := run(os.Args[1], os.Args[2], os.Args[3], os.Args[4]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
