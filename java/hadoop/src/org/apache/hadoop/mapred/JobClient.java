package org.apache.hadoop.mapred;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.lib.IdentityMapper;
import org.apache.hadoop.mapreduce.Job;

/** Submits jobs that are written to the old API. */
public class JobClient extends Configured {
    private final Map<JobID, RunningJob> jobs = new HashMap<>();

    public JobClient() {}

    public JobClient(JobConf conf) throws IOException {
        super(conf);
    }

    public JobClient(Configuration conf) throws IOException {
        super(conf);
    }

    public FileSystem getFs() throws IOException {
        return FileSystem.get(getConf());
    }

    public void close() throws IOException {}

    public static RunningJob runJob(JobConf conf) throws IOException {
        JobClient client = new JobClient(conf);
        RunningJob job = client.submitJob(conf);
        ((Submitted) job).job.submission.report(true);
        if (!job.isSuccessful()) {
            throw new IOException("Job failed!");
        }
        return job;
    }

    public RunningJob submitJob(JobConf conf) throws IOException {
        Job job = Job.getInstance(conf);
        job.getConfiguration().setIfUnset(JobConf.MAPPER, IdentityMapper.class.getName());
        try {
            job.submit();
        } catch (InterruptedException | ClassNotFoundException e) {
            throw new IOException(e);
        }
        RunningJob submitted = new Submitted(job);
        jobs.put(submitted.getID(), submitted);
        return submitted;
    }

    /** Each client has a local runner of its own, which knows only the jobs that it ran. */
    public RunningJob getJob(JobID id) throws IOException {
        return jobs.get(id);
    }

    public RunningJob getJob(String id) throws IOException {
        return getJob(JobID.forName(id));
    }

    public ClusterStatus getClusterStatus() throws IOException {
        return new ClusterStatus();
    }

    public boolean monitorAndPrintJob(JobConf conf, RunningJob job) throws IOException, InterruptedException {
        return ((Submitted) job).job.monitorAndPrintJob();
    }

    private static class Submitted implements RunningJob {
        private final Job job;

        Submitted(Job job) {
            this.job = job;
        }

        public Configuration getConfiguration() {
            return job.getConfiguration();
        }

        public JobID getID() {
            return JobID.downgrade(job.getJobID());
        }

        public String getJobID() {
            return getID().toString();
        }

        public String getJobName() {
            return job.getJobName();
        }

        public float mapProgress() throws IOException {
            return job.mapProgress();
        }

        public float reduceProgress() throws IOException {
            return job.reduceProgress();
        }

        public boolean isComplete() throws IOException {
            return job.isComplete();
        }

        public boolean isSuccessful() throws IOException {
            return job.isSuccessful();
        }

        public void waitForCompletion() throws IOException {
            job.isComplete();
        }

        public void killJob() throws IOException {
            job.killJob();
        }

        public Counters getCounters() throws IOException {
            return new Counters(job.getCounters());
        }

        public int getJobState() throws IOException {
            return isSuccessful() ? JobStatus.SUCCEEDED : JobStatus.FAILED;
        }

        public String getFailureInfo() {
            return "NA";
        }

        public String getTrackingURL() {
            return job.getTrackingURL();
        }
    }
}
