FROM python:3.12-slim
WORKDIR /world
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY preceptor.zip .
RUN python -m zipfile -e preceptor.zip .
COPY task.json .
CMD ["python", "-m", "preceptor.interop.harbor.world", "task.json"]
