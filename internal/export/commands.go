package export

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const inputPackage = "org.apache.hadoop.mapreduce.lib.input."

// inputFormats has a class for each of workspace.InputFormats.
var inputFormats = map[string]string{
	"wholefile": "mrplay.WholeFileInputFormat",
	"text":      inputPackage + "TextInputFormat",
	"keyvalue":  inputPackage + "KeyValueTextInputFormat",
	"nline":     inputPackage + "NLineInputFormat",
	"combine":   inputPackage + "CombineTextInputFormat",
	"sequence":  inputPackage + "SequenceFileInputFormat",
}

// upload returns the commands that put the data in the user's home on HDFS, which stands for the
// working directory.
func (p *Project) upload() []string {
	if p.dataNames == nil {
		return nil
	}
	words := []string{"hdfs", "dfs", "-put"}
	for _, name := range p.dataNames {
		words = append(words, asURI(DataPath(name)))
	}
	return []string{"hdfs dfs -mkdir -p .", shellLine(append(words, "."))}
}

// asURI spells a local path as -put reads one: as a URI, and not as an option.
func asURI(name string) string {
	var uri []byte
	for _, c := range []byte(name) {
		if c < ' ' || strings.IndexByte(" \"#%:<>?[\\]^`{|}", c) >= 0 || c == '-' && uri == nil {
			uri = append(uri, '%', "0123456789ABCDEF"[c>>4], "0123456789ABCDEF"[c&15])
		} else {
			uri = append(uri, c)
		}
	}
	return string(uri)
}

// launch returns the hadoop jar command.
func (p *Project) launch() string {
	words := []string{"hadoop", "jar", "target/job.jar"}
	properties := p.properties()
	if len(properties) > 0 {
		words, p.helpers = append(words, "mrplay.WithSettings"), append(p.helpers, "WithSettings")
	}
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		words = append(words, "-D", name+"="+properties[name])
	}
	words = append(words, p.source.Main)
	for _, arg := range p.work.Args {
		words = append(words, strings.TrimPrefix(arg, "/job/"))
	}
	return shellLine(words)
}

// properties returns the workspace's settings under Hadoop's names.
func (p *Project) properties() map[string]string {
	const megabyte = 1 << 20
	s, properties := p.work.Settings, map[string]string{}
	maps.Copy(properties, s.Properties)
	if class, ok := inputFormats[s.InputFormat]; ok {
		properties["mapreduce.job.inputformat.class"] = class
	}
	if s.SplitSize > 0 {
		properties["mapreduce.input.fileinputformat.split.minsize"] = "1"
		properties["mapreduce.input.fileinputformat.split.maxsize"] = strconv.FormatInt(s.SplitSize, 10)
	}
	if s.Reducers != nil {
		properties["mapreduce.job.reduces"] = strconv.Itoa(*s.Reducers)
	}
	if s.Combiner != "" {
		properties["mrplay.combiner"] = s.Combiner
	}
	if s.SortBytes > 0 {
		size := strconv.FormatInt((s.SortBytes+megabyte-1)/megabyte, 10)
		if properties["mapreduce.task.io.sort.mb"] = size; s.SortBytes%megabyte != 0 {
			p.caution("export.sort-buffer", "bytes", strconv.FormatInt(s.SortBytes, 10), "mb", size)
		}
	}
	return properties
}

func shellLine(words []string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("%+,-./:=@_", r)
	}
	for i, word := range words {
		if word == "" || strings.ContainsFunc(word, special) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}
