package mrplay.internal;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.filecache.DistributedCache;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.hadoop.util.StringUtils;

/** A job that has been given to the engine. The constructor runs it to its end. */
final class Submission {
    private final JobContext job;
    private final OutputCommitter committer;
    private final boolean successful;

    public Submission(JobContext job) throws IOException, InterruptedException, ClassNotFoundException {
        this.job = job;
        Configuration conf = job.getConfiguration();
        String[] links = localizeCache(conf);
        plan(conf, inputNames(conf), conf.get(FileOutputFormat.OUTDIR));
        conf.set(MRJobConfig.ID, id());
        committer = newOutputFormat(job).getOutputCommitter(new TaskAttemptContextImpl(conf, null));
        Path committed =
                committer instanceof FileOutputCommitter ? ((FileOutputCommitter) committer).outputPath() : null;
        if (committer != null) {
            committer.setupJob(job);
        }
        successful = execute(committed == null ? null : committed.toString(), committer, links);
        if (committer != null && successful) {
            committer.commitJob(job);
        } else if (committer != null) {
            committer.abortJob(job, JobStatus.State.FAILED);
        }
    }

    private static String[] inputNames(Configuration conf) {
        List<String> names = new ArrayList<>();
        for (String name : StringUtils.split(conf.get(FileInputFormat.INPUT_DIR, ""))) {
            names.add(StringUtils.unEscapeString(name));
        }
        for (String name : conf.getStrings("mapreduce.input.multipleinputs.dir.formats", new String[0])) {
            names.add(name.substring(0, name.lastIndexOf(';')));
        }
        return names.toArray(new String[0]);
    }

    /** Finds the cache files, and returns each one's link name and path, in turns. */
    private static String[] localizeCache(Configuration conf) throws IOException {
        if (conf.get("tmpfiles") != null) {
            for (String name : conf.getStrings("tmpfiles")) {
                DistributedCache.addCacheFile(URI.create(name), conf);
            }
            conf.unset("tmpfiles");
        }
        for (String name : conf.getStrings(MRJobConfig.CACHE_ARCHIVES, new String[0])) {
            if (name.toLowerCase().matches(".*\\.(zip|jar|tar|tgz|tar\\.gz)(#.*)?")) {
                Engine.unsupported("unpacking the cache archive " + name + ": add its files with addCacheFile");
            }
        }
        List<String> links = new ArrayList<>();
        localize(conf, MRJobConfig.CACHE_FILES, MRJobConfig.CACHE_LOCALFILES, links);
        localize(conf, MRJobConfig.CACHE_ARCHIVES, MRJobConfig.CACHE_LOCALARCHIVES, links);
        return links.toArray(new String[0]);
    }

    private static void localize(Configuration conf, String list, String localList, List<String> links)
            throws IOException {
        List<String> paths = new ArrayList<>();
        for (String name : conf.getStrings(list, new String[0])) {
            URI uri = URI.create(name);
            boolean drive = uri.getScheme() != null && uri.getScheme().length() == 1;
            Path file = new Path(drive ? uri.getScheme() + ":" + uri.getPath() : uri.getPath());
            String path = Disk.resolve(file.toString(), Disk.READ);
            if (Disk.status(path) == null) {
                throw new FileNotFoundException("File " + file + " does not exist");
            }
            links.add(uri.getFragment() != null ? uri.getFragment() : file.getName());
            links.add(path);
            paths.add(path);
        }
        if (!paths.isEmpty()) {
            conf.setStrings(localList, paths.toArray(new String[0]));
        }
    }

    public boolean isSuccessful() {
        return successful;
    }

    public Counters counters() {
        Counters counters = new Counters();
        String[] names = counterNames();
        for (int i = 0; i < names.length; i += 2) {
            TaskCounter own = names[i].equals(Counters.FRAMEWORK) ? TaskCounter.shownAs(names[i + 1]) : null;
            Counter counter = own != null ? counters.findCounter(own) : counters.findCounter(names[i], names[i + 1]);
            counter.setValue(counterValue(names[i], names[i + 1]));
        }
        return counters;
    }

    // The engine calls the rest.
    private static InputFormat<?, ?> newInputFormat(JobContext job) throws ClassNotFoundException {
        return ReflectionUtils.newInstance(job.getInputFormatClass(), job.getConfiguration());
    }

    private static OutputFormat<?, ?> newOutputFormat(JobContext job) throws ClassNotFoundException {
        return ReflectionUtils.newInstance(job.getOutputFormatClass(), job.getConfiguration());
    }

    private static Object[] splits(JobContext job) throws Exception {
        return newInputFormat(job).getSplits(job).toArray();
    }

    private static Object newReader(InputSplit split, TaskAttemptContext task) throws Exception {
        return newInputFormat(task).createRecordReader(split, task);
    }

    private static void checkOutput(JobContext job) throws Exception {
        newOutputFormat(job).checkOutputSpecs(job);
    }

    private static Object newWriter(TaskAttemptContext task) throws Exception {
        return newOutputFormat(task).getRecordWriter(task);
    }

    private static void endTask(OutputCommitter committer, TaskAttemptContext task, boolean successful)
            throws IOException {
        if (!successful) {
            committer.abortTask(task);
        } else if (committer.needsTaskCommit(task)) {
            committer.commitTask(task);
        }
    }
}
