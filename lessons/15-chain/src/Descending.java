import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/** Is meant to put large numbers first. */
public class Descending extends WritableComparator {
  public Descending() {
    super(IntWritable.class, true);
  }

  @Override
  public int compare(WritableComparable a, WritableComparable b) {
    return ((IntWritable) a).compareTo((IntWritable) b);
  }
}
