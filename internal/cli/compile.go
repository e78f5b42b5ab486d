package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/width"

	"github.com/mrplay/mrplay/internal/hints"
	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/source"
	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/hadoop"
	"github.com/mrplay/mrplay/java/syntax"
)

// sourceFlags say how to compile a SOURCE.
type sourceFlags struct{ main, encoding, hints string }

func (f *sourceFlags) addTo(command *cobra.Command) {
	command.Flags().StringVar(&f.main, "main", "", "the driver's `CLASS`; only the files that it reaches must then compile")
	command.Flags().StringVar(&f.encoding, "encoding", "UTF-8", "the `NAME` of the source's encoding, such as GBK; a byte-order mark overrides it")
}

// load reads a SOURCE in the chosen encoding.
func (f *sourceFlags) load(name string) (sources []java.Source, folder string, err error) {
	from, err := htmlindex.Get(f.encoding)
	if err != nil {
		return nil, "", usagef("there is no encoding %q: try UTF-8, GBK, Big5, Shift_JIS, EUC-KR or windows-1252", f.encoding)
	}
	if sources, folder, err = load(name, from); err != nil {
		return nil, "", fileError(name, err)
	}
	return sources, folder, nil
}

// compile loads and compiles a SOURCE. It prints compile errors itself.
func (f *sourceFlags) compile(command *cobra.Command, name string) (*hadoop.Program, error) {
	sources, folder, err := f.load(name)
	if err != nil {
		return nil, err
	}
	program, err := hadoop.Compile(sources, f.main)
	faults, ok := errors.AsType[java.Diagnostics](err)
	if !ok {
		return program, err
	}
	for _, fault := range faults {
		printFault(command.ErrOrStderr(), fault, sources, folder)
	}
	if slices.ContainsFunc(faults, func(d java.Diagnostic) bool { return d.ID == syntax.IDEncoding }) {
		command.PrintErrln("mrplay: name the encoding before SOURCE, as in --encoding GBK")
	}
	if f.main == "" && len(sources) > 1 {
		if drivers, _ := hadoop.Compiler().Mains(sources); len(drivers) > 1 {
			command.PrintErrln("mrplay: with one of these, only the files that the driver reaches must compile:" + listDrivers(drivers))
		}
	}
	return nil, cmp.Or[error](f.reportHints(command.ErrOrStderr(), hints.OfFaults(sources, f.main)), exitStatus(statusFailed))
}

// load returns the Java in a file, a folder or a zip, and the folder that their names start from.
func load(name string, from encoding.Encoding) (sources []java.Source, folder string, err error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, "", err
	}
	defer file.Close()
	switch stat, err := file.Stat(); {
	case err != nil:
		return nil, "", err
	case stat.IsDir():
		sources, err = source.Load(os.DirFS(name), from)
		return sources, name, err
	case project.IsZip(name):
		sources, err = source.LoadZip(file, stat.Size(), from)
		return sources, name, err
	case project.IsJava(name):
		sources, err = source.LoadFiles(os.DirFS(filepath.Dir(name)), []string{filepath.Base(name)}, from)
		return sources, filepath.Dir(name), err
	}
	return nil, "", errors.New("mrplay runs Java source: give it a .java file, a folder or a zip")
}

// printFault prints file:line:column and the message, then the line with a mark under the place.
func printFault(w io.Writer, fault java.Diagnostic, sources []java.Source, folder string) {
	at := slices.IndexFunc(sources, func(s java.Source) bool { return s.Name == fault.File })
	if at < 0 || fault.Line == 0 {
		fmt.Fprintln(w, "mrplay:", fault)
		return
	}
	fault.File = filepath.Join(folder, fault.File)
	fmt.Fprintln(w, fault)
	const context = 100 // characters on each side
	text := sources[at].Text
	pos := min(int(fault.Span.Pos), len(text))
	before := []rune(text[strings.LastIndexAny(text[:pos], "\r\n")+1 : pos])
	after := []rune(text[pos : pos+strings.IndexAny(text[pos:]+"\n", "\r\n")])
	before, after = before[max(0, len(before)-context):], after[:min(len(after), context)]
	fmt.Fprintf(w, "%s\n%s^\n", strings.Map(harmless, string(before)+string(after)), blank(before))
}

// harmless keeps a stranger's source from sending commands to the terminal.
func harmless(r rune) rune {
	if unicode.IsControl(r) && r != '\t' {
		return '?'
	}
	return r
}

// blank returns white space that is as wide on a terminal as the text.
func blank(text []rune) string {
	var space strings.Builder
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case r == '\t':
			space.WriteByte('\t')
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			space.WriteString("  ")
		default:
			space.WriteByte(' ')
		}
	}
	return space.String()
}
