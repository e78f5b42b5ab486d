#!/bin/sh
# Runs conformance cases on real Hadoop 2.7.3. A case that has a recording is checked against it,
# and one that has none is recorded. To record a case again, delete its expected/ folder.
#
# usage: JAVA_HOME=/path/to/jdk8 [HADOOP_CP='dir/*'] hadoop.sh [NAME...]
#
# Without names it runs every case. Without HADOOP_CP, Maven fetches Hadoop into bin/hadoop.
set -eu
here=$(cd "$(dirname "$0")" && pwd)

missing() {
	echo "Running the cases on Hadoop needs $1." >&2
	exit 2
}

command -v python3 >/dev/null || missing "Python 3"
version=$("${JAVA_HOME:+$JAVA_HOME/bin/}javac" -version 2>&1) || version="no javac"
case $version in
*"javac 1.8."*) ;;
*) missing "JDK 8, but found $version: set JAVA_HOME to one" ;;
esac
unshare -m true 2>/dev/null || missing "Linux and root, to mount each case at /job in a namespace of its own"

if [ -z "${HADOOP_CP:-}" ]; then
	jars=$here/../bin/hadoop
	if [ ! -e "$jars/complete" ]; then
		command -v mvn >/dev/null || missing "Maven to fetch Hadoop, or HADOOP_CP='dir/*' for its jars"
		# An old JDK 8 may lack the repository's certificate, so Maven gets the system's Java if there is one.
		(command -v java >/dev/null && unset JAVA_HOME; exec mvn --batch-mode --quiet --file "$here/pom.xml" -DoutputDirectory="$jars" \
			org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies)
		touch "$jars/complete"
	fi
	export HADOOP_CP="$jars/*"
fi

cd "$here/cases"
[ $# -gt 0 ] || set -- *
status=0
for name; do
	if [ ! -f "$name/cmd" ]; then
		echo "There is no case $name: it needs a file conformance/cases/$name/cmd." >&2
		status=1
	elif [ -f "$name/expected/calls.txt" ]; then
		python3 ../record.py --check --calls "$name" || status=1
	elif [ -d "$name/expected" ]; then
		python3 ../record.py --check "$name" || status=1
	else
		python3 ../record.py "$name" || status=1
	fi
done
exit $status
