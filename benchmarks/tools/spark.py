"""fimsql and MLlib's FPGrowth, on a local Spark session that is set up alike for both."""

import os

import numpy as np
import pyarrow as pa
from pyspark.ml.fpm import FPGrowth
from pyspark.sql import SparkSession
from pyspark.sql.functions import collect_set

import fimsql
from benchmarks.digest import digest
from benchmarks.job import Job, Run

SETTINGS = {
    "spark.driver.memory": "12g",
    "spark.driver.host": "127.0.0.1",
    "spark.log.level": "ERROR",
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.sql.shuffle.partitions": str(4 * os.cpu_count()),
    # FPGrowth shuffles whole trees, which Java's own serialiser is slow to write.
    "spark.serializer": "org.apache.spark.serializer.KryoSerializer",
}


def prepare(job: Job, miner: str, partitions: int | None = None) -> Run:
    spark = SparkSession.builder.master("local[*]").config(map=SETTINGS).getOrCreate()
    # A first query loads Spark's classes, which is an import and so not timed.
    spark.read.parquet(job.path).limit(100).groupBy("item").count().toArrow()

    def ours() -> pa.Table:
        found = fimsql.frequent_itemsets(job.path, connection=spark, min_support=job.min_support)
        return found.relation.select("itemset", "count").toArrow()

    def mllib() -> pa.Table:
        rows = spark.read.parquet(job.path)
        baskets = rows.groupBy("basket").agg(collect_set("item").alias("items")).cache()
        growth = FPGrowth(minSupport=job.support_among(baskets.count()), numPartitions=partitions)
        return growth.fit(baskets).freqItemsets.toDF("itemset", "count").toArrow()

    work = {"fimsql": ours, "mllib": mllib}[miner]
    return Run(work, lambda table: digest(table["itemset"], np.asarray(table["count"])))
