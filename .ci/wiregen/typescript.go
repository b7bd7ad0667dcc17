package main

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/packages"
)

// writer turns Go types into TypeScript, as encoding/json would write their values.
type writer struct {
	pkgs     []*packages.Package
	owners   map[string]string // The Go type that has each TypeScript name.
	declared map[string]string // Declarations, by TypeScript name.
	unused   map[string]string // What is left of fieldTypes.
	errs     []error
}

func typeScript(pkgs []*packages.Package, refusals []refusal) (string, error) {
	w := &writer{pkgs: pkgs, owners: map[string]string{}, declared: map[string]string{}, unused: maps.Clone(fieldTypes)}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		if t := w.find(name); t != nil {
			w.typeOf(t)
		}
	}
	var params strings.Builder
	params.WriteString("/** The params of each refusal, by its reason. */\nexport interface RefusalParams {\n")
	for _, r := range refusals {
		var fields []string
		for _, p := range r.params {
			fields = append(fields, p.name+": "+w.typeOf(p.of))
		}
		fmt.Fprintf(&params, "  %s: {%s};\n", r.reason, strings.Join(fields, "; "))
	}
	for field := range w.unused {
		w.fail("no field %s is on the wire: mend roots.go", field)
	}
	var script strings.Builder
	for _, name := range slices.Sorted(maps.Keys(w.declared)) {
		script.WriteString("\n" + w.declared[name] + "\n")
	}
	return script.String() + "\n" + params.String() + "}\n", errors.Join(w.errs...)
}

func (w *writer) fail(format string, args ...any) {
	w.errs = append(w.errs, fmt.Errorf(format, args...))
}

// find looks a type up by its package's name and its own, wherever the package is.
func (w *writer) find(name string) types.Type {
	pkgName, typeName, _ := strings.Cut(name, ".")
	for _, pkg := range w.pkgs {
		if found, ok := pkg.Types.Scope().Lookup(typeName).(*types.TypeName); ok && pkg.Name == pkgName {
			return found.Type()
		}
	}
	w.fail("there is no type %s: mend roots.go", name)
	return nil
}

func goName(t *types.Named) string { return t.Obj().Pkg().Name() + "." + t.Obj().Name() }

func (w *writer) typeOf(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return w.named(t)
	case *types.Pointer:
		return w.typeOf(t.Elem())
	case *types.Slice:
		return w.typeOf(t.Elem()) + "[]"
	case *types.Map:
		return fmt.Sprintf("Partial<Record<%s, %s>>", w.typeOf(t.Key()), w.typeOf(t.Elem()))
	case *types.Interface:
		return "unknown"
	case *types.Basic:
		switch {
		case t.Info()&types.IsString != 0:
			return "string"
		case t.Info()&types.IsBoolean != 0:
			return "boolean"
		case t.Info()&types.IsNumeric != 0:
			return "number"
		}
	}
	w.fail("%s cannot be on the wire: give it a name, or a line in roots.go", t)
	return ""
}

// named declares t if it is a struct, a set of strings or one of names, and returns what to call it.
func (w *writer) named(t *types.Named) string {
	from := goName(t)
	name, listed := names[from]
	fields, isStruct := t.Underlying().(*types.Struct)
	values := valuesOf(t)
	switch {
	case listed:
	case hasMethod(t, "MarshalText"):
		return "string"
	case hasMethod(t, "MarshalJSON"):
		w.fail("%s writes its own JSON: say what in roots.go", from)
	case !isStruct && len(values) == 0:
		return w.typeOf(t.Underlying())
	}
	name = cmp.Or(name, strings.ToUpper(t.Obj().Name()[:1])+t.Obj().Name()[1:])
	owner, known := w.owners[name]
	if known && owner == from {
		return name
	}
	w.owners[name] = from

	var text string
	switch {
	case spelt[from] != "":
		text = fmt.Sprintf("export type %s = %s;", name, spelt[from])
	case from == "events.Event":
		const union = "export type %s = { seq: number; at: string } & (\n%s);"
		text = fmt.Sprintf(union+"\n\n"+union, name, w.bodies(t.Obj().Pkg(), false), "RoomEvent", w.bodies(t.Obj().Pkg(), true))
	case isStruct:
		text = "export interface " + name + w.fields(from, fields)
	default:
		text = fmt.Sprintf("export type %s = %s;", name, cmp.Or(strings.Join(values, " | "), w.typeOf(t.Underlying())))
	}
	if other, twice := w.declared[name]; twice && other != text {
		w.fail("%s and %s differ, and are both %s: name one in roots.go", owner, from, name)
	}
	w.declared[name] = text
	return name
}

func hasMethod(t *types.Named, name string) bool {
	return types.NewMethodSet(t).Lookup(t.Obj().Pkg(), name) != nil
}

// valuesOf returns the string constants of a type, quoted.
func valuesOf(t *types.Named) (values []string) {
	scope := t.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		if c, ok := scope.Lookup(name).(*types.Const); ok && c.Type() == t && c.Val().Kind() == constant.String {
			values = append(values, strconv.Quote(constant.StringVal(c.Val())))
		}
	}
	slices.Sort(values)
	return slices.Compact(values)
}

func (w *writer) fields(from string, s *types.Struct) string {
	var bases []string
	var body strings.Builder
	for i := range s.NumFields() {
		field := s.Field(i)
		name, options, _ := strings.Cut(reflect.StructTag(s.Tag(i)).Get("json"), ",")
		if field.Embedded() && name == "" {
			if optional, ok := field.Type().(*types.Pointer); ok {
				bases = append(bases, "Partial<"+w.typeOf(optional.Elem())+">")
			} else {
				bases = append(bases, w.typeOf(field.Type()))
			}
			continue
		}
		if !field.Exported() || name == "-" {
			continue
		}
		name = cmp.Or(name, field.Name())
		omitted := strings.Contains(options, "omit")
		text, given := fieldTypes[from+"."+name]
		delete(w.unused, from+"."+name)
		if !given {
			text = w.typeOf(field.Type())
		}
		if omitted {
			name += "?"
		}
		fmt.Fprintf(&body, "  %s: %s;\n", name, text)
	}
	text := " {\n" + body.String() + "}"
	if len(bases) > 0 {
		text = " extends " + strings.Join(bases, ", ") + text
	}
	return text
}

// bodies returns the arms of the union of events: one for each method `Type() string { return "…" }`.
func (w *writer) bodies(events *types.Package, ofRooms bool) (arms string) {
	pkg := w.pkgs[slices.IndexFunc(w.pkgs, func(p *packages.Package) bool { return p.Types == events })]
	for _, file := range pkg.Syntax {
		if strings.HasSuffix(pkg.Fset.File(file.Pos()).Name(), roomEventsFile) != ofRooms {
			continue
		}
		for _, decl := range file.Decls {
			method, ok := decl.(*ast.FuncDecl)
			if !ok || method.Recv == nil || method.Name.Name != "Type" {
				continue
			}
			name := pkg.TypesInfo.Types[method.Body.List[0].(*ast.ReturnStmt).Results[0]].Value
			body := pkg.TypesInfo.TypeOf(method.Recv.List[0].Type)
			arms += fmt.Sprintf("  | ({ type: %s } & %s)\n", name, w.typeOf(body))
		}
	}
	return arms
}
