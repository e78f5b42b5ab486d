import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.WritableComparable;

/** A key that sorts by city, then year, then degrees. */
public class Reading implements WritableComparable<Reading> {
  String city;
  int year;
  int degrees;

  @Override
  public int compareTo(Reading other) {
    if (!city.equals(other.city)) {
      return city.compareTo(other.city);
    }
    if (year != other.year) {
      return Integer.compare(year, other.year);
    }
    return Integer.compare(degrees, other.degrees);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeUTF(city);
    out.writeInt(year);
    out.writeInt(degrees);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    city = in.readUTF();
    year = in.readInt();
    degrees = in.readInt();
  }

  @Override
  public boolean equals(Object o) {
    return o instanceof Reading && compareTo((Reading) o) == 0;
  }

  @Override
  public int hashCode() { // keeps a city on one reducer
    return city.hashCode();
  }

  @Override
  public String toString() {
    return city + " " + year + " " + degrees;
  }
}
