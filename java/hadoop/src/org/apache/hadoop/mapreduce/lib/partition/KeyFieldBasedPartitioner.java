package org.apache.hadoop.mapreduce.lib.partition;

import java.util.List;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Partitioner;

/** Spreads keys by the hash code of some of their fields. */
public class KeyFieldBasedPartitioner<K2, V2> extends Partitioner<K2, V2> implements Configurable {
    public static String PARTITIONER_OPTIONS = "mapreduce.partition.keypartitioner.options";
    private Configuration conf;
    private List<KeyField> fields;

    public void setConf(Configuration conf) {
        this.conf = new Configuration(conf);
        if (conf.get("num.key.fields.for.partition") != null) {
            this.conf.set(PARTITIONER_OPTIONS, "-k1," + conf.getInt("num.key.fields.for.partition", 0));
        }
        fields = KeyField.parse(this.conf, PARTITIONER_OPTIONS);
    }

    public Configuration getConf() {
        return conf;
    }

    public int getPartition(K2 key, V2 value, int reducers) {
        if (fields.isEmpty()) {
            return getPartition(key.toString().hashCode(), reducers);
        }
        byte[] bytes = key.toString().getBytes();
        int hash = 0;
        for (KeyField field : fields) {
            byte[] part = field.cut(bytes, 0, bytes.length);
            if (part != null) {
                hash = hashCode(part, 0, part.length - 1, hash);
            }
        }
        return getPartition(hash, reducers);
    }

    protected int hashCode(byte[] bytes, int first, int last, int hash) {
        for (int i = first; i <= last; i++) {
            hash = 31 * hash + bytes[i];
        }
        return hash;
    }

    protected int getPartition(int hash, int reducers) {
        return (hash & Integer.MAX_VALUE) % reducers;
    }

    public void setKeyFieldPartitionerOptions(Job job, String options) {
        job.getConfiguration().set(PARTITIONER_OPTIONS, options);
    }

    public String getKeyFieldPartitionerOption(JobContext job) {
        return job.getConfiguration().get(PARTITIONER_OPTIONS);
    }
}
