package main

import (
	_ "embed"
	"fmt"
	"go/ast"
	"go/types"
	"path/filepath"
)

//go:embed hooks/hooks.go
var hooks []byte

const (
	// The root of all tests has no parent, and the bubble of a synctest has the name of its parent.
	ifTest    = `if t.parent != nil && t.name != t.parent.name `
	errorHook = `defer testloomError(c.name)();`
)

func endHook(test string) string {
	return fmt.Sprintf(`{ %[1]s.mu.RLock(); output := string(%[1]s.output); %[1]s.mu.RUnlock(); `+
		`testloomEnd(%[1]s.name, %[1]s.Failed(), %[1]s.Skipped(), output) };`, test)
}

// patches has the statements to put first in functions of the package testing, by file and function.
var patches = map[string]map[string]string{
	"testing.go": {
		"tRunner":        ifTest + `{ testloomStart(t.name, t.parent.name, fn) };`,
		"*T.report":      ifTest + endHook("t"),
		"*T.Parallel":    `testloomSwitch("pause\t%s", t.name); defer testloomSwitch("resume\t%s", t.name);`,
		"*common.Error":  errorHook,
		"*common.Errorf": errorHook,
		"*common.Fatal":  errorHook,
		"*common.Fatalf": errorHook,
	},
	"match.go": {
		"*matcher.fullName": `defer func() { ok = ok && testloomWants(name) }();`,
	},
	"fuzz.go": {
		"fRunner":   `testloomStart(f.name, "", fn);`,
		"*F.report": endHook("f"),
	},
	"run_example.go": {
		"runExample": `if !testloomWants(eg.Name) { return true }; testloomStart(eg.Name, "", eg.F);`,
	},
	"example.go": {
		"*InternalExample.processRunResult": `if finished { defer func() { ` +
			`testloomEnd(eg.Name, !passed, false, "got:\n"+stdout+"want:\n"+eg.Output) }() };`,
	},
}

// patchTesting makes the standard package call the hooks. They then see every subtest, whichever library starts it.
func patchTesting(goroot string, files *overlay) error {
	folder := filepath.Join(goroot, "src", "testing")
	for name, statements := range patches {
		path := filepath.Join(folder, name)
		code, err := parse(path)
		if err != nil {
			return err
		}
		for _, declaration := range code.tree.Decls {
			if function, ok := declaration.(*ast.FuncDecl); ok && statements[nameOf(function)] != "" {
				code.insert(function.Body.Lbrace+1, statements[nameOf(function)])
			}
		}
		if len(code.insertions) != len(statements) {
			return fmt.Errorf("%s: found %d of %d functions", path, len(code.insertions), len(statements))
		}
		if err := files.replace(path, code.edited()); err != nil {
			return err
		}
	}
	return files.replace(filepath.Join(folder, "testloom_hooks.go"), hooks)
}

func nameOf(function *ast.FuncDecl) string {
	if function.Recv == nil {
		return function.Name.Name
	}
	return types.ExprString(function.Recv.List[0].Type) + "." + function.Name.Name
}
