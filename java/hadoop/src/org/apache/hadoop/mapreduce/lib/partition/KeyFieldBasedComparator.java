package org.apache.hadoop.mapreduce.lib.partition;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;

/** Orders Text keys by some of their fields, as text or as numbers. */
public class KeyFieldBasedComparator<K, V> extends WritableComparator implements Configurable {
    public static String COMPARATOR_OPTIONS = "mapreduce.partition.keycomparator.options";
    private static final Pattern NUMBER = Pattern.compile("-?(\\d+\\.?\\d*|\\.\\d+)");
    private List<KeyField> fields = new ArrayList<>();

    public KeyFieldBasedComparator() {
        super(Text.class);
    }

    public void setConf(Configuration conf) {
        super.setConf(conf);
        fields = KeyField.parse(conf, COMPARATOR_OPTIONS);
    }

    public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
        int n1 = WritableUtils.decodeVIntSize(b1[s1]);
        int n2 = WritableUtils.decodeVIntSize(b2[s2]);
        if (fields.isEmpty()) {
            return compareBytes(b1, s1 + n1, l1 - n1, b2, s2 + n2, l2 - n2);
        }
        for (KeyField field : fields) {
            int order = compareParts(field.cut(b1, s1 + n1, s1 + l1), field.cut(b2, s2 + n2, s2 + l2), field.numeric);
            if (order != 0) {
                return field.reverse ? -order : order;
            }
        }
        return 0;
    }

    private static int compareParts(byte[] a, byte[] b, boolean numeric) {
        if (a == null || b == null) {
            return a == b ? 0 : a == null ? -1 : 1;
        }
        return numeric ? (int) Math.signum(leadingNumber(a) - leadingNumber(b))
                       : compareBytes(a, 0, a.length, b, 0, b.length);
    }

    private static double leadingNumber(byte[] part) {
        Matcher number = NUMBER.matcher(new String(part));
        return number.lookingAt() ? Double.parseDouble(number.group()) : 0;
    }

    public static void setKeyFieldComparatorOptions(Job job, String options) {
        job.getConfiguration().set(COMPARATOR_OPTIONS, options);
    }

    public static String getKeyFieldComparatorOption(JobContext job) {
        return job.getConfiguration().get(COMPARATOR_OPTIONS);
    }
}
