//go:build bench

package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// hadoopVersions are all timed. The first is the one whose output mrplay must give.
var hadoopVersions = []string{"2.7.3", "3.4.1"}

// compilers are the JVM's default, and the one that is often quicker for a short job.
var compilers = []string{"-XX:+TieredCompilation", "-XX:TieredStopAtLevel=1"}

// onHadoop returns the local runner's best time, and the first version's output.
func onHadoop(t *testing.T, w workload, dir string) (best result, version string) {
	var output map[string][]byte
	for _, v := range hadoopVersions {
		classes := t.TempDir()
		classPath := classes + string(os.PathListSeparator) + fetchHadoop(t, v) + "/*"
		execute(t, dir, jdkTool("javac"), append([]string{"-proc:none", "-cp", classPath, "-d", classes}, w.sources()...)...)
		must(0, os.WriteFile(filepath.Join(classes, "mapred-site.xml"), siteFile(w, classes), 0o666))
		for _, compiler := range compilers {
			r := runJob(t, dir, jdkTool("java"), compiler, "-cp", classPath, w.main, "input", "output")
			if output == nil {
				output = r.output
			}
			if version == "" || r.took < best.took {
				best, version = r, v
			}
		}
	}
	best.output = output
	return best, version
}

// siteFile takes out the waits that are no work: polling, and clearing a large sort buffer for a tiny task.
func siteFile(w workload, scratch string) []byte {
	properties := map[string]string{
		"mapreduce.client.completion.pollinterval":      "20",
		"mapreduce.client.progressmonitor.pollinterval": "20",
		"mapreduce.cluster.local.dir":                   filepath.Join(scratch, "local"),
		"mapreduce.jobtracker.staging.root.dir":         filepath.Join(scratch, "staging"),
	}
	if w.tinyTasks {
		properties["mapreduce.task.io.sort.mb"] = "1"
	}
	file := []byte("<configuration>")
	for name, value := range properties {
		file = fmt.Appendf(file, "<property><name>%s</name><value>%s</value></property>", name, value)
	}
	return append(file, "</configuration>"...)
}

// fetchHadoop returns the folder of a version's jars.
func fetchHadoop(t *testing.T, version string) string {
	jars := abs("../bin/hadoop-" + version)
	if _, err := os.Stat(filepath.Join(jars, "complete")); err != nil {
		if _, err := exec.LookPath("mvn"); err != nil {
			t.Fatal("timing Hadoop needs a JDK and Maven; BENCH=-hadoop=false leaves it out")
		}
		// An old JDK 8 may lack the repository's certificate, so Maven gets the system's Java.
		execute(t, ".", "env", "-u", "JAVA_HOME", "mvn", "--batch-mode", "--quiet", "-Dhadoop.version="+version, "-DoutputDirectory="+jars,
			"org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies")
		must(0, os.WriteFile(filepath.Join(jars, "complete"), nil, 0o666))
	}
	return jars
}

func jdkTool(name string) string {
	if home := os.Getenv("JAVA_HOME"); home != "" {
		return filepath.Join(home, "bin", name)
	}
	return name
}
