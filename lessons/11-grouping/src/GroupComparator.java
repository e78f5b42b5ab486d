import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/** Returns 0 for keys that share one call of reduce. */
public class GroupComparator extends WritableComparator {
  public GroupComparator() {
    super(Reading.class, true);
  }

  @Override
  public int compare(WritableComparable a, WritableComparable b) {
    Reading x = (Reading) a;
    Reading y = (Reading) b;
    return x.city.compareTo(y.city);
  }
}
