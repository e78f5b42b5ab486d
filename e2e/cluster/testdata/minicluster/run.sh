#!/bin/sh
# Runs a command beside a mini-cluster, with hadoop and hdfs on its PATH. The jars are in target/dependency.
#
# Hadoop listens on every address there is, so all runs in a network that has only loopback.
# No process outlives the command.
set -eu
cd "$(dirname "$0")"
if [ $$ != 1 ]; then
	exec unshare --map-root-user --net --uts --pid --mount-proc --kill-child sh "$PWD/run.sh" "$@"
fi
ip link set lo up
hostname localhost

javac=$(readlink -f "$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}javac")")
java=${javac%c}
export LC_ALL=C.UTF-8 JAVA_HOME="${java%/bin/java}" CLASSPATH="$PWD/conf:$PWD/target/dependency/*" PATH="$PWD/bin:$PATH"
export JDK_JAVA_OPTIONS=--add-opens=java.base/java.lang=ALL-UNNAMED
mkdir bin conf tmp
printf '%s\n' log4j.rootLogger=WARN,err log4j.logger.org.apache.hadoop.mapreduce.Job=INFO \
	log4j.appender.err=org.apache.log4j.ConsoleAppender log4j.appender.err.target=System.err \
	log4j.appender.err.layout=org.apache.log4j.SimpleLayout >conf/log4j.properties

# Each starts the class that Hadoop's own script starts for "hadoop jar" and "hdfs dfs".
for pair in hadoop:util.RunJar hdfs:fs.FsShell; do
	printf '#!/bin/sh\nshift\nexec "%s" -XX:TieredStopAtLevel=1 org.apache.hadoop.%s "$@"\n' "$java" "${pair#*:}" >"bin/${pair%:*}"
	chmod +x "bin/${pair%:*}"
done

"$javac" -d conf MiniCluster.java
"$java" -XX:TieredStopAtLevel=1 -Djava.io.tmpdir="$PWD/tmp" MiniCluster "$@"
